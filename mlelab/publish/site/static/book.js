// Finishing touches that depend on how the browser has laid out the page.

// A line never starts with the comma or full stop that follows a formula.
function holdPunctuation() {
  for (const formula of document.querySelectorAll(".bd-article span.math")) {
    const after = formula.nextSibling;
    const marks = after?.nodeType === Node.TEXT_NODE && after.data.match(/^[,.;:?)]+/);
    if (!marks) continue;
    after.splitText(marks[0].length);
    const holder = Object.assign(document.createElement("span"), { className: "unbroken" });
    formula.before(holder);
    holder.append(formula, after);
  }
}

// Whatever is wider than the page scrolls by itself, and the keyboard can reach it.
function markScrollers() {
  for (const formula of document.querySelectorAll(".bd-article span.math")) {
    const line = formula.closest("p, dd, dt, li, .bd-article");
    formula.classList.toggle("scrolls", formula.firstElementChild?.offsetWidth > line.clientWidth - 8);
  }
  const boxes = "pre, div.math, .scrolls, .text_html, .pst-scrollable-table-container";
  for (const box of document.querySelectorAll(`.bd-article :is(${boxes})`)) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

document.addEventListener("DOMContentLoaded", holdPunctuation);
window.addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  markScrollers();
  window.addEventListener("resize", markScrollers);
});
