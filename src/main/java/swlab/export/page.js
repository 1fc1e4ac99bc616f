"use strict";
const $ = (id) => document.getElementById(id);
const run = JSON.parse($("run").textContent);
const shapes = run.shapes.map(([svg, key, origin, box, stretches, x, y, width, height]) =>
  ({ svg, key, origin, box, stretches, x, y, width, height }));
const last = run.steps.length - 1;
let at = 0;
let timer = null;

function show(index, moving) {
  const before = run.steps[at];
  const from = at;
  at = Math.max(0, Math.min(last, index));
  const step = run.steps[at];
  $("stage").innerHTML = step.shapes.map((number) => `<g>${shapes[number].svg}</g>`).join("");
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
// Any other new shape fades in.
function move(before, step) {
  const [old, now] = [before, step].map((each) => new Map(each.shapes.map((number) => [shapes[number].key, shapes[number]])));
  const startOf = (shape) => old.get(shape.key) || old.get(shape.origin);
  step.shapes.forEach((number, index) => {
    const shape = shapes[number];
    const carrier = startOf(shape) ? shape : now.get(shape.box);
    const start = carrier && startOf(carrier);
    if (start !== shape) {
      const frames = start ? { transform: [transform(shape, carrier, start), "none"] } : {};
      if (!start || (carrier !== shape && old.has(carrier.key))) {
        frames.opacity = [0, 1];
      }
      $("stage").children[index].animate(frames, { duration: run.motion, easing: "ease-in-out" });
    }
  });
}

// Puts a shape where it is while its carrier, itself or its box, is at the start.
function transform(shape, carrier, start) {
  const [across, down] = ["width", "height"].map((side) => (start[side] && carrier[side] ? start[side] / carrier[side] : 1));
  const x = start.x + (shape.x - carrier.x) * across - shape.x;
  const y = start.y + (shape.y - carrier.y) * down - shape.y;
  return `translate(${x}px, ${y}px)` + (shape === carrier || shape.stretches ? ` scale(${across}, ${down})` : "");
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
$("slider").max = last;
show(0, false);
