"use strict";
const byId = (id) => document.getElementById(id);

// Wires the buttons, the slider, the keys and the address's #number to `show`,
// which takes a step from 0 to count - 1.
function stepper(count, show) {
  let current = 0;
  function go(step) {
    current = Math.max(0, Math.min(count - 1, step));
    byId("slider").value = current + 1;
    byId("counter").textContent = `${Math.min(current + 1, count)} ${byId("counter").dataset.of} ${count}`;
    byId("first").disabled = byId("previous").disabled = current === 0;
    byId("next").disabled = byId("last").disabled = current >= count - 1;
    if (count > 0) show(current);
  }
  const moves = {
    first: () => go(0),
    previous: () => go(current - 1),
    next: () => go(current + 1),
    last: () => go(count - 1),
  };
  const keys = { Home: moves.first, ArrowLeft: moves.previous, ArrowRight: moves.next, End: moves.last };
  for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
  document.onkeydown = (event) => {
    if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  byId("slider").max = count;
  byId("slider").oninput = () => go(byId("slider").value - 1);
  window.onhashchange = () => go((parseInt(location.hash.slice(1)) || 1) - 1);
  window.onhashchange();
}
