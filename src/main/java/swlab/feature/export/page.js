"use strict";
const $ = (id) => document.getElementById(id);
const run = JSON.parse($("run").textContent);
const shapes = run.shapes.map(([svg, key, origin, box, stretches, x, y, width, height]) =>
  ({ svg, key, origin, box, stretches, x, y, width, height }));
const last = run.steps.length - 1;
const narrow = matchMedia("(orientation: portrait) and (max-width: 640px)");
const shapesOf = (step) => step.pictures[narrow.matches ? 1 : 0].map((number) => shapes[number]);
let at = 0;
let timer = null;

function show(index, moving) {
  const before = run.steps[at];
  const from = at;
  at = Math.max(0, Math.min(last, index));
  const step = run.steps[at];
  $("stage").setAttribute("viewBox", run.viewBoxes[narrow.matches ? 1 : 0]);
  $("stage").innerHTML = shapesOf(step).map((shape) => `<g>${shape.svg}</g>`).join("");
  $("stage").setAttribute("aria-label", step.description);
  $("caption").textContent = step.caption;
  $("place").textContent = step.place;
  $("slider").value = at;
  $("slider").setAttribute("aria-valuetext", step.place);
  $("back").setAttribute("aria-disabled", at === 0);
  $("next").setAttribute("aria-disabled", at === last);
  showCode(step);
  if (moving && at !== from && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    move(before, step);
  }
}

function showCode(step) {
  const lines = (run.code[step.lane] || []).map((text, number) => {
    const line = document.createElement("div");
    line.textContent = text;
    line.className = step.lines.includes(number) ? "lit" : "";
    return line;
  });
  $("code").replaceChildren(...lines);
  $("code").hidden = lines.length === 0;
  const lit = lines[step.lines[0]];
  $("code").scrollTop = lit ? lit.offsetTop - $("code").clientHeight / 2 : 0;
}

// As in the app: a shape slides from where its key, or else its origin, was, and a box carries its new parts.
// Any other new shape fades in, and a text waits until its place is clear.
function move(before, step) {
  const [old, now] = [before, step].map((each) => new Map(shapesOf(each).map((shape) => [shape.key, shape])));
  const startOf = (shape) => old.get(shape.key) || old.get(shape.origin);
  const drawn = shapesOf(step).map((shape, index) => {
    const carrier = startOf(shape) ? shape : now.get(shape.box);
    const start = carrier && startOf(carrier);
    const group = $("stage").children[index];
    const fades = !start || (carrier !== shape && old.has(carrier.key));
    return { shape, carrier, start, group, fades, letters: group.querySelector("text") && group.getBBox() };
  });
  const timing = { duration: run.motion, easing: "ease-in-out" };
  const keptTexts = drawn.filter((each) => each.letters && old.has(each.shape.key));
  for (const each of drawn) {
    if (each.start && each.start !== each.shape) {
      each.group.animate({ transform: [transform(each), "none"] }, timing);
    }
    if (each.fades) {
      each.group.animate({ opacity: [0, 0, 1], offset: [0, each.letters ? clearFrom(each, keptTexts) : 0, 1] }, timing);
    }
  }
}

// The share of a step after which none of the other texts crosses this one.
function clearFrom(text, others) {
  const MOMENTS = 20;
  for (let moment = MOMENTS - 1; moment >= 0; moment--) {
    const a = lettersAt(text, moment / MOMENTS);
    const crosses = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    if (others.some((other) => crosses(lettersAt(other, moment / MOMENTS)))) {
      return (moment + 1) / MOMENTS;
    }
  }
  return 0;
}

// Letters fill less than their line.
function lettersAt(text, share) {
  const { x, y, width, height } = text.letters;
  const away = text.start ? displacement(text) : { x: 0, y: 0 };
  const [left, top] = [x + away.x * (1 - share), y + away.y * (1 - share)];
  return { left, right: left + width, top: top + height / 5, bottom: top + height * 4 / 5 };
}

// Where a shape is while its carrier, itself or its box, is at the start.
function displacement({ shape, carrier, start }) {
  const [across, down] = ["width", "height"].map((side) => (start[side] && carrier[side] ? start[side] / carrier[side] : 1));
  const x = start.x + (shape.x - carrier.x) * across - shape.x;
  const y = start.y + (shape.y - carrier.y) * down - shape.y;
  return { x, y, across, down };
}

function transform(moving) {
  const { x, y, across, down } = displacement(moving);
  const scales = moving.shape === moving.carrier || moving.shape.stretches;
  return `translate(${x}px, ${y}px)` + (scales ? ` scale(${across}, ${down})` : "");
}

function pause() {
  clearTimeout(timer);
  timer = null;
  $("play").textContent = $("play").dataset.play;
}

function playFrom(index) {
  show(index, index > at);
  if (at === last) {
    pause();
  } else {
    $("play").textContent = $("play").dataset.pause;
    timer = setTimeout(() => playFrom(at + 1), run.motion + run.steps[at].rest);
  }
}

function go(index, moving = true) {
  pause();
  show(index, moving);
}

function wholeOperation(direction) {
  let index = at + direction;
  while (run.steps[index] && !run.steps[index].done) {
    index += direction;
  }
  go(index);
}

const next = () => go(at + 1);
const back = () => go(at - 1);
const toggle = () => (timer ? pause() : playFrom(at === last ? 0 : at + 1));
const keys = {
  ArrowRight: next,
  PageDown: next,
  ArrowLeft: back,
  PageUp: back,
  ArrowDown: () => wholeOperation(1),
  ArrowUp: () => wholeOperation(-1),
  Home: () => go(0, false),
  End: () => go(last, false),
  " ": toggle,
};

document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
  if (keys[event.key] && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});

// A swipe turns like a page. A tap steps back in the left third and on elsewhere.
let pressedAt = null;
$("stage").addEventListener("pointerdown", (event) => {
  pressedAt = event.isPrimary && event.button === 0 ? event.clientX : null;
});
$("stage").addEventListener("pointerup", (event) => {
  if (pressedAt !== null) {
    const swipe = event.clientX - pressedAt;
    const stage = $("stage").getBoundingClientRect();
    const backwards = Math.abs(swipe) > 30 ? swipe > 0 : event.clientX < stage.left + stage.width / 3;
    pressedAt = null;
    (backwards ? back : next)();
  }
});

$("next").addEventListener("click", next);
$("back").addEventListener("click", back);
$("play").addEventListener("click", toggle);
$("slider").addEventListener("input", () => go(Number($("slider").value), false));
// A button that the mouse pressed gives up the focus, or Space would press it again.
document.querySelectorAll("button").forEach((button) => button.addEventListener("click", (event) => event.detail && button.blur()));
narrow.addEventListener("change", () => show(at, false));
$("code").style.setProperty("--letters", Math.max(0, ...run.code.flat().map((line) => line.length)));
$("place").style.minWidth = `${Math.max(...run.steps.map((step) => step.place.length)) * 0.85}ch`;
$("slider").max = last;
show(0, false);
