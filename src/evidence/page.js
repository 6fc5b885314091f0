// The review page's player, picture viewer and copy buttons. It never turns text into markup.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function setUpPlayer() {
  const canvas = byId("frame");
  const scrubber = byId("scrubber");
  const warning = byId("flash-warning");
  const choices = all("input[name=reel]");
  const reels = all(".reel").map((reel) => ({
    sheets: all("img", reel),
    fps: Number(reel.dataset.fps),
    frames: Number(reel.dataset.frames),
    columns: Number(reel.dataset.columns),
    cells: Number(reel.dataset.cells),
    needsConsent: reel.dataset.flashes === "true",
  }));
  const chosen = () => reels[choices.findIndex((choice) => choice.checked)];
  let timer = null;
  let isOnPoster = true; // It opens on a telling frame, but first plays from the start.

  function show(wanted) {
    const reel = chosen();
    const frame = Math.min(wanted, reel.frames - 1);
    const cell = frame % reel.cells;
    const { width, height } = canvas;
    const x = (cell % reel.columns) * width;
    const y = Math.floor(cell / reel.columns) * height;
    const sheet = reel.sheets[Math.floor(frame / reel.cells)];
    canvas.getContext("2d").drawImage(sheet, x, y, width, height, 0, 0, width, height);
    scrubber.max = reel.frames - 1;
    scrubber.value = frame;
    const seconds = (number) => (number / reel.fps).toFixed(2);
    byId("clock").textContent = `${seconds(frame)} / ${seconds(reel.frames - 1)} s`;
    scrubber.setAttribute("aria-valuetext", `${seconds(frame)} seconds`);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("play").textContent = "Play";
  }

  // It follows the clock, so a slow machine drops frames and keeps the speed. It does not loop,
  // since the jump back to the start was never screened.
  function play() {
    const reel = chosen();
    pause();
    if (reel.needsConsent) {
      warning.hidden = false;
      byId("stay").focus();
      return;
    }
    const isAtEnd = scrubber.valueAsNumber === reel.frames - 1;
    const first = isOnPoster || isAtEnd ? 0 : scrubber.valueAsNumber;
    isOnPoster = false;
    const began = performance.now();
    byId("play").textContent = "Pause";
    show(first);
    timer = setInterval(() => {
      const frame = first + Math.floor(((performance.now() - began) * reel.fps) / 1000);
      if (frame !== scrubber.valueAsNumber) show(frame);
      if (frame >= reel.frames - 1) pause();
    }, 4);
  }

  function closeWarning() {
    warning.hidden = true;
    byId("play").focus();
  }

  byId("play").addEventListener("click", () => (timer === null ? play() : pause()));
  byId("stay").addEventListener("click", closeWarning);
  byId("play-anyway").addEventListener("click", () => {
    chosen().needsConsent = false;
    closeWarning();
    play();
  });
  scrubber.addEventListener("input", () => {
    isOnPoster = false;
    pause();
    show(scrubber.valueAsNumber);
  });
  for (const choice of choices) {
    choice.addEventListener("change", () => {
      warning.hidden = true;
      show(scrubber.valueAsNumber);
      if (timer !== null) play();
    });
  }

  show(Math.round(Number(canvas.dataset.poster) * chosen().fps));
}

function setUpViewer() {
  const viewer = byId("viewer");
  const figures = all(".gallery figure");
  let shown = 0;

  function show(index) {
    shown = Math.max(0, Math.min(index, figures.length - 1));
    const copyOf = (selector) => figures[shown].querySelector(selector).cloneNode(true);
    viewer.replaceChildren(copyOf("img"), copyOf("figcaption"));
  }

  figures.forEach((figure, index) => {
    figure.querySelector("button").addEventListener("click", () => {
      show(index);
      viewer.showModal();
    });
  });
  viewer.addEventListener("click", () => viewer.close());
  viewer.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) show(shown + step);
  });
}

function setUpCopying() {
  for (const button of all(".copy")) {
    button.addEventListener("click", async () => {
      const command = button.previousElementSibling;
      getSelection().selectAllChildren(command);
      try {
        await navigator.clipboard.writeText(command.textContent);
        button.textContent = "Copied";
      } catch {
        button.textContent = "Selected";
      }
    });
    button.addEventListener("blur", () => (button.textContent = "Copy"));
  }
}

addEventListener("load", () => {
  if (byId("frame")) setUpPlayer();
  setUpViewer();
  setUpCopying();
});
