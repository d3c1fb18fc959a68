// The server hangs up on a file that is far too large, and a browser would show only that.

document.addEventListener("change", ({ target }) => {
  const { mostBytes, tooLarge } = target.dataset;
  if (!mostBytes) return;
  target.setCustomValidity(target.files[0]?.size > mostBytes ? tooLarge : "");
  target.reportValidity();
});
