"""The map: its cells and marks, the stages that it fills, and the sheets that correct it."""
