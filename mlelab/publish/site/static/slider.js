// Brings to life the figures that mlelab/publish/slider.py writes.
document.addEventListener("DOMContentLoaded", () => {
  for (const figure of document.querySelectorAll(".slider")) {
    const { pieces, frames, readouts } = JSON.parse(figure.querySelector("script").textContent);
    const input = figure.querySelector("input");
    const show = () => {
      const svg = frames[input.value].map((index) => pieces[index]).join("");
      figure.querySelector("img").src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      figure.querySelector(".slider-readout").textContent = readouts[input.value];
      input.setAttribute("aria-valuetext", readouts[input.value]);
    };
    input.addEventListener("input", show);
    input.setAttribute("aria-valuetext", readouts[input.value]);
    figure.querySelector(".slider-control").hidden = false;
  }
});
