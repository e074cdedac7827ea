// Says what is happening until the first page can be shown, or why this browser cannot show it.
// It is written for old browsers too, which can run none of the other scripts.

(function () {
  var script = document.getElementById("start");
  var cards = [].slice.call(document.querySelectorAll(".start"));
  var named = (/[?&]lang=([a-z]+)/i.exec(location.hash) || []).slice(1);
  var card = named.concat(navigator.languages || [navigator.language]).map(function (tag) {
    var language = tag.toLowerCase().split("-")[0];
    return cards.filter(function (card) { return card.getAttribute("data-aliases").split(" ").indexOf(language) >= 0; })[0];
  }).filter(Boolean)[0] || cards[0];
  cards.forEach(function (other) { if (other !== card) other.parentNode.removeChild(other); });
  card.removeAttribute("hidden");

  var status = card.querySelector("[role=status]");
  function say(what) { status.textContent = status.getAttribute("data-" + what); }
  if (location.protocol === "file:") return say("file");
  if (!(window.WebAssembly && window.Worker && window.DecompressionStream && window.structuredClone)) return say("old");

  say("loading");
  card.querySelector("progress").hidden = false;
  // The download starts here, since the other scripts take a few round trips to arrive.
  window.download = fetch(new URL("pages.bin", script.src));
  window.download["catch"](function () {}); // workers.js tries again
  var play = document.createElement("script");
  play.type = "module";
  play.src = new URL("play.js", script.src);
  play.onerror = function () {
    say("failed");
    setTimeout(function () { location.reload(); }, 5000);
  };
  document.head.appendChild(play);
})();
