// Says what is happening until the first page can be shown, or why this browser cannot show it.
// It is written for old browsers too, which can run none of the other scripts.

(function () {
  var script = document.getElementById("start");
  var cards = [].slice.call(document.querySelectorAll(".start"));
  var named = (/[?&]lang=([a-z]+)/i.exec(location.hash) || []).slice(1);
  try {
    named.push(JSON.parse(localStorage.getItem("former record language chosen")) || ""); // as record.js writes it
  } catch (blocked) {}
  var card = named.concat(navigator.languages || [navigator.language]).map(function (tag) {
    var language = tag.toLowerCase().split("-")[0];
    return cards.filter(function (card) { return card.getAttribute("data-aliases").split(" ").indexOf(language) >= 0; })[0];
  }).filter(Boolean)[0] || cards[0];
  cards.forEach(function (other) { if (other !== card) other.parentNode.removeChild(other); });
  card.removeAttribute("hidden");

  var status = card.querySelector("[role=status]");
  var givenUp = false;
  status.className = "";
  function say(what) { if (!givenUp) status.textContent = status.getAttribute("data-" + what); }
  function giveUp(why) {
    say(why);
    givenUp = card.querySelector("progress").hidden = true;
  }

  // fail waits for the host to answer at all, whatever the status. A host that answers
  // may have a newer version than this page, so one reload is tried.
  function fail(wasOffline) {
    fetch(new URL("pages.bin", script.src), { method: "HEAD", cache: "no-store" }).then(function () {
      if (!givenUp && (wasOffline === true || performance.getEntriesByType("navigation")[0].type !== "reload")) location.reload();
      else giveUp("missing");
    }, function () {
      say("failed");
      if (!givenUp) setTimeout(fail, 3000, true);
    });
  }

  window.starting = { say: say, giveUp: giveUp, fail: fail };
  if (location.protocol === "file:") return giveUp("file");
  if (!(window.WebAssembly && window.Worker && window.DecompressionStream && CSS.supports("height", "1dvh"))) return giveUp("old");
  document.addEventListener("securitypolicyviolation", function (event) {
    // The site works without its inline script, its icons and its offline copy.
    if (event.disposition !== "enforce" || event.blockedURI === "inline" || /^(img|manifest)-src/.test(event.effectiveDirective) || /offline\.js$/.test(event.blockedURI)) return;
    givenUp = false;
    giveUp("policy");
  });

  say("loading");
  card.querySelector("progress").hidden = false;
  // The download starts here, since the other scripts take a few round trips to arrive.
  window.starting.download = fetch(new URL("pages.bin", script.src));
  window.starting.download["catch"](function () {}); // workers.js calls fail
  var play = document.createElement("script");
  play.type = "module";
  play.src = new URL("play.js", script.src);
  play.onerror = fail;
  document.head.appendChild(play);
})();
