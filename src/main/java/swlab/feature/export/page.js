"use strict";
const $ = (id) => document.getElementById(id);
const run = JSON.parse($("run").textContent);
const last = run.steps.length - 1;
// The other steps are the lines of an operation, which are only passed through.
const stops = run.steps.flatMap((step, index) => (step.passing ? [] : [index]));
const phones = ["(orientation: portrait) and (max-width: 640px)", "(orientation: landscape) and (max-height: 450px)"]
  .map((query) => matchMedia(query));
const layout = () => phones.findIndex((phone) => phone.matches) + 1;
const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
let at = 0;
let target = 0;
let playing = false;
let timer = null;

// Returns how long the move to the step takes.
function show(index, moving) {
  const from = at;
  at = index;
  const step = run.steps[at];
  $("stage").setAttribute("viewBox", run.viewBoxes[layout()]);
  $("stage").style.setProperty("--height", $("stage").viewBox.baseVal.height);
  $("stage").setAttribute("aria-label", step.description);
  $("caption").textContent = step.caption;
  $("place").textContent = step.place;
  $("slider").value = stops.indexOf(target);
  $("slider").setAttribute("aria-valuetext", step.place);
  $("back").setAttribute("aria-disabled", target === 0);
  $("next").setAttribute("aria-disabled", target === last);
  showCode(step);
  showMore();
  if (moving && Math.abs(at - from) === 1 && wantsMotion()) {
    return move(run.steps[Math.max(at, from)], at > from ? "normal" : "reverse");
  }
  rest();
  return 0;
}

function draw(numbers) {
  $("stage").getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  $("stage").innerHTML = numbers.map((number) => `<g>${run.shapes[number]}</g>`).join("");
}

const rest = () => draw(run.steps[at].pictures[layout()].shapes);

function showMore() {
  const main = document.querySelector("main");
  $("more").hidden = layout() === 0 || $("stage").getBoundingClientRect().bottom - main.getBoundingClientRect().bottom < 6;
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

// The app has worked out every path, so the page only plays them. Keyframes.java says what the numbers mean.
function move(step, direction) {
  const picture = step.pictures[layout()];
  const timing = { duration: step.beat * picture.beats, direction, fill: "both" };
  const parts = picture.move.map((part) => [part].flat());
  draw(parts.map(([shape]) => shape));
  parts.forEach(([, path], index) => {
    if (path !== undefined) {
      $("stage").children[index].animate(keyframes(run.paths[path]), timing).onfinish = rest;
    }
  });
  return timing.duration;
}

function keyframes(numbers) {
  return Array.from({ length: numbers.length / 6 }, (unused, key) => {
    const [time, x, y, across, down, opacity] = numbers.slice(6 * key);
    const transform = `translate(${x}px, ${y}px) scale(${across / 1000}, ${down / 1000})`;
    return { offset: time / 1000, transform, opacity: opacity / 1000 };
  });
}

function setPlaying(value) {
  clearTimeout(timer);
  playing = value;
  $("play").textContent = $("play").dataset[playing ? "pause" : "play"];
}

// The address holds the step, so that a reload and a link both come back to it.
function aim(index) {
  target = index;
  try {
    history.replaceState(null, "", `#${stops.indexOf(target)}`);
  } catch {
    // A page in a sandboxed frame may not change its address.
  }
}

function jump(index) {
  setPlaying(false);
  aim(index);
  show(index, true);
}

// One picture on towards the target and, while playing, then to the next stop.
function walk() {
  const millis = show(wantsMotion() ? Math.min(at + 1, target) : target, true) + run.steps[at].rest;
  if (at < target) {
    timer = setTimeout(walk, millis);
  } else if (playing && at < last) {
    timer = setTimeout(advance, millis);
  } else {
    setPlaying(false);
  }
}

// A step that is still under way is completed at once.
function advance() {
  at = target;
  aim(stops.find((stop) => stop > target) ?? last);
  walk();
}

function next() {
  setPlaying(false);
  advance();
}

function toggle() {
  if (playing) {
    jump(target);
  } else if (target === last) {
    jump(0);
    setPlaying(true);
    timer = setTimeout(advance, run.steps[0].rest);
  } else {
    setPlaying(true);
    advance();
  }
}

const backTo = (wanted) => jump(stops.findLast((stop) => stop < target && wanted(run.steps[stop])) ?? 0);
const back = () => backTo(() => true);
const toAddress = () => jump(stops[Number(location.hash.slice(1))] ?? 0);
const keys = {
  ArrowRight: next,
  PageDown: next,
  ArrowLeft: back,
  PageUp: back,
  ArrowDown: () => jump(stops.find((stop) => stop > target && run.steps[stop].done) ?? last),
  ArrowUp: () => backTo((step) => step.done),
  Home: () => jump(0),
  End: () => jump(last),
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
// A finger on a zoomed picture only pans it, and a second finger means a pinch.
const zoomed = () => visualViewport.scale > 1.01;
let pressed = null;
$("stage").addEventListener("pointerdown", (event) => {
  pressed = event.isPrimary && event.button === 0 && !zoomed() ? event : null;
});
$("stage").addEventListener("pointercancel", () => (pressed = null));
$("stage").addEventListener("pointerup", (event) => {
  if (pressed && Math.abs(event.clientY - pressed.clientY) <= Math.max(30, Math.abs(event.clientX - pressed.clientX))) {
    const swipe = event.clientX - pressed.clientX;
    const stage = $("stage").getBoundingClientRect();
    const backwards = Math.abs(swipe) > 30 ? swipe > 0 : event.clientX < stage.left + stage.width / 3;
    (backwards ? back : next)();
  }
  pressed = null;
});
visualViewport.addEventListener("resize", () => $("stage").classList.toggle("zoomed", zoomed()));

$("next").addEventListener("click", next);
$("back").addEventListener("click", back);
$("play").addEventListener("click", toggle);
$("slider").addEventListener("input", () => jump(stops[$("slider").value]));
// A button that the mouse pressed gives up the focus, or Space would press it again.
document.querySelectorAll("button").forEach((button) => button.addEventListener("click", (event) => event.detail && button.blur()));
phones.forEach((phone) => phone.addEventListener("change", () => show(at, false)));
document.querySelector("main").addEventListener("scroll", showMore);
addEventListener("resize", showMore);
addEventListener("hashchange", toAddress);
$("code").style.setProperty("--letters", Math.max(0, ...run.code.flat().map((line) => line.length)));
$("place").style.minWidth = `${Math.max(...run.steps.map((step) => step.place.length)) * 0.85}ch`;
$("slider").max = stops.length - 1;
at = stops[Number(location.hash.slice(1))] ?? 0;
toAddress();
