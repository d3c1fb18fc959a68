"""Flask: pages, forms to commands, access, and the event stream."""
