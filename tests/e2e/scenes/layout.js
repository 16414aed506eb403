// What is wrong with the layout of the page, as a list of sentences.
() => {
  const faults = [];
  const name = (part) =>
    `${part.localName}.${part.classList} "${(part.ariaLabel ?? part.textContent).slice(0, 30)}"`;
  const seen = (part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (document.querySelector(".table") && page.scrollHeight > innerHeight)
    faults.push("the table scrolls");

  for (const control of document.querySelectorAll("button, a[href], input, select, summary")) {
    const target = control.closest("label") ?? control;
    if (!seen(target)) continue;
    const { offsetWidth: width, offsetHeight: height } = target;
    if (Math.min(width, height) < 44) faults.push(`${name(target)} is ${width}x${height}`);
    const { left, right } = target.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`${name(target)} is off the screen`);
  }

  // Text must fit every box around it, unless it is cut with an ellipsis or is for screen readers.
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !seen(holder) || holder.closest("svg")) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    let fault = text.left < -1 || text.right > innerWidth + 1 ? "is off the screen" : null;
    for (let box = holder; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const { left, right, width } = box.getBoundingClientRect();
      const clips = style.overflowX !== "visible";
      const cut = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (clips && (cut || width <= 1)) {
        fault = null;
        break;
      }
      if ((clips || box.localName === "button") && (text.left < left - 1 || text.right > right + 1))
        fault = `does not fit ${name(box)}`;
    }
    if (fault) faults.push(`${name(holder)} ${fault}`);
  }
  return faults;
};
