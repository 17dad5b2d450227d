// Text only ever enters the page as text. A card's face is the one piece of markup from the server.
export const byId = (id) => document.getElementById(id);

export function make(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag || "div"), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const box = (name, ...children) => make(name, {}, ...children);

export function group(name, label, ...children) {
  return make(name, { role: "group", ariaLabel: label }, ...children);
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
