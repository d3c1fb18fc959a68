// A page that was opened from a summary goes along when someone presses Rematch.

const { follows } = document.querySelector("[data-follows]").dataset;
let source;

// A browser allows only six connections to one server, so a hidden tab gives its up.
function listen() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(follows);
  source.onmessage = ({ data }) => {
    const { go, reload } = JSON.parse(data);
    if (go || reload) source.close();
    if (go) location.assign(go);
  };
}

document.addEventListener("visibilitychange", listen);
listen();
