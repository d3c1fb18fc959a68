// What does not fit on the page, as sentences.
() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const tell = (what, element) => faults.push(`${what}: ${element.outerHTML.replace(/<svg.*?<\/svg>/gs, "").slice(0, 130)}`);
  const shown = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.closest("[inert], .unseen"));
  const scrolls = (e) => e.scrollHeight > e.clientHeight + 1;

  // The part of a box that the elements around it leave in view.
  function visible(box, element) {
    let { left, top, right, bottom } = box;
    for (let around = element; around && around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflow === "visible" || getComputedStyle(around).display === "contents") continue;
      const edge = around.getBoundingClientRect();
      [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
      [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
    }
    return { left, top, right, bottom, element };
  }

  function overlaps(boxes, what, slack) {
    boxes.forEach((one, index) => {
      for (const other of boxes.slice(index + 1)) {
        const wide = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const high = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (wide > 1 && high > slack(one) && one.element !== other.element) tell(what, one.element);
      }
    });
  }

  const controls = shown("button:not(.cell:disabled), a[href], summary, select, input:not([type=hidden], [type=checkbox])");
  for (const control of controls) {
    const least = control.matches(".cell") ? 48 : 44;
    if (Math.min(control.offsetWidth, control.offsetHeight) < least) tell(`under ${least} px`, control);
    if (control.matches("button, .button") && control.scrollWidth > control.clientWidth + 1) tell("label cut off", control);
  }
  for (const element of shown("*:not(svg *, .scrolls *, .card .matches *, .news *)")) {
    if (visible(element.getBoundingClientRect(), element.closest(".name, small, b") ?? document.body).right > innerWidth + 1) tell("sticks out", element);
  }
  const plain = [375, 1280].includes(innerWidth) && (innerWidth > 375 || getComputedStyle(document.documentElement).fontSize === "16px");
  if (plain) {
    for (const notes of shown(".notes").filter(scrolls)) tell("a reminder is cut off", notes);
    for (const label of shown(".bar b").filter((e) => e.scrollWidth > e.clientWidth)) tell("a label is clipped", label);
  }
  if (document.querySelector(".frame") && scrolls(document.documentElement)) faults.push("the page scrolls");
  for (const button of shown(top === document.body ? ".bar button" : ".sheet > header button, .form:last-child > .gold")) {
    const { top, bottom } = button.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight + 1) tell("out of view", button);
  }

  // A sheet's or a page's main button is meant to lie over what scrolls beneath it, and a map's over its cells.
  const flat = (element) => !element.closest(".content .gold, .submits, .page-bar");
  overlaps(controls.filter((e) => flat(e) && !e.matches(".cell")).map((e) => visible(e.getBoundingClientRect(), e)), "controls overlap", () => 1);
  const words = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    const holder = element.closest(":not(.region)");
    if (!data.trim() || !holder.checkVisibility() || holder.closest(".unseen, select, .cell, .sketch") || !flat(holder)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const tile = holder.closest("button, .button, .stepper, .standing, .banner")?.getBoundingClientRect();
    for (const { 0: word, index } of plain ? data.matchAll(/[\p{L}\u00ad]{2,}/gu) : []) {
      const letters = document.createRange();
      letters.setStart(walker.currentNode, index);
      letters.setEnd(walker.currentNode, index + word.length);
      // After a hyphen, WebKit also gives an empty box at the end of the line above.
      const rows = new Set([...letters.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top)));
      if (rows.size > 1) tell(`“${word}” breaks in the middle`, holder);
      const [whole, seen] = [letters.getBoundingClientRect(), visible(letters.getBoundingClientRect(), holder)];
      const named = holder.closest("h2, .tv .standing, .ladder, .line") && /Maximilian$/.test(word);
      if (named && seen.right < whole.right - 1) tell("a name is clipped", holder);
    }
    for (const line of range.getClientRects()) {
      const seen = visible(line, holder);
      words.push({ ...seen, height: line.height });
      if (tile && seen.bottom > seen.top && (seen.right > tile.right + 1 || seen.left < tile.left - 1 || (line.top + line.bottom) / 2 > tile.bottom)) tell("text leaves its tile", holder);
    }
  }
  // Tight lines share some of their boxes, but none of their letters.
  overlaps(words, "text overlaps", ({ height }) => height * 0.4);
  for (const value of shown(".value")) {
    const inner = value.getBoundingClientRect();
    for (const button of value.closest(".stepper")?.querySelectorAll("button") ?? []) {
      overlaps([visible(inner, value), visible(button.getBoundingClientRect(), button)], "a number runs under a button", () => 1);
    }
  }
  // Nobody can scroll a TV or tap it, and it is read from a sofa. Only the log may run out of room.
  if (document.querySelector(".tv")) {
    for (const control of controls) tell("a control", control);
    for (const element of shown(".tv, .tv *:not(svg *, .news, .news *)")) {
      const lost = element.scrollHeight - element.clientHeight;
      if (lost > innerHeight / 150 && getComputedStyle(element).overflow !== "visible") tell("cut off", element);
    }
    for (const { element, height } of words) {
      if (height < innerHeight / 42 && !element.closest("svg")) tell("too small", element);
    }
  }
  return {
    faults,
    controls: controls.filter((e) => !e.matches(".cell, .standie *")).length,
    gold: shown("button.gold, .button.gold").length,
    stageScrolls: shown(".frame .stage").some(scrolls),
  };
}
