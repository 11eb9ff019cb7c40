const PAGE_SIZE = 100;
const filters = byId("filters").elements;
const fixed = (value, digits = 3) => (value == null ? "–" : value.toFixed(digits));
const distinct = (values) => [...new Set(values)].sort();

function table(head, rows) {
  const cells = (tag, row) => html("tr", {}, row.map((cell) => html(tag, {}, cell)));
  return html("table", {}, html("thead", {}, cells("th", head)), html("tbody", {}, rows.map((row) => cells("td", row))));
}

function estimate(value, interval, emphasis = "span") {
  return [html(emphasis, {}, fixed(value)), interval ? html("small", {}, ` [${interval.map((v) => fixed(v)).join(", ")}]`) : ""];
}

function range(run) {
  const [low, high] = run.mean_utility_bounds ?? [0, 1];
  return [html("b", {}, `${fixed(low)} to ${fixed(high)}`), html("small", {}, ` (${fixed(run.mean_utility)} where scored)`)];
}

function leaderboard() {
  const head = ["Run", "Utility", "Success", "pass@k", "pass^k", "k", "Excess turns", "Excess calls", "Episodes", "Cut off", "Tokens"];
  return table(head, data.runs.map((run) => {
    const k = Object.keys(run.pass_at_k).length;
    return [
      html("span", { title: JSON.stringify(run.settings, null, 1) }, run.name),
      run.unscored ? range(run) : estimate(run.mean_utility, run.mean_utility_interval, "b"),
      estimate(run.success_rate, run.success_rate_interval),
      fixed(run.pass_at_k[k]), fixed(run.pass_hat_k[k]), k,
      fixed(run.mean_excess_turns, 2), fixed(run.mean_excess_calls, 2),
      run.episodes + (run.unscored ? ` (+${run.unscored} unscored)` : ""),
      run.cut_off_replies,
      (run.tokens.prompt + run.tokens.completion).toLocaleString("en"),
    ];
  }));
}

function pairs() {
  const difference = (value, interval) => estimate(value, interval, interval && interval[0] * interval[1] > 0 ? "b" : "span");
  return table(["First", "Second", "Tasks", "Utility", "Success"], data.pairs.map((pair) => [
    ...pair.runs, pair.tasks, difference(pair.utility, pair.utility_interval), difference(pair.success, pair.success_interval),
  ]));
}

function agreement() {
  return data.runs.filter((run) => run.agreement).map(({ name, agreement: a }) =>
    `${name}: checks and judges agree on ${(100 * a.rate).toFixed(1)}% of ${a.episodes} episodes, kappa ${fixed(a.kappa)}. ` +
    `${a.only_checks_pass} pass the checks alone, ${a.only_judges_pass} the judges alone. `);
}

function besideThePaper() {
  const runs = data.runs.filter((run) => run.paper);
  byId("paper").hidden = !runs.length;
  byId("differences").append(...runs.map(({ name, paper }) => html("li", {}, paper.comparable
    ? `${name} is comparable, but differs in: ${paper.differences.join("; ")}.`
    : `${name} is not comparable: ${paper.obstacles.join("; ")}.`)));
  const ours = runs.filter((run) => run.paper.comparable).map((run) => [html("b", {}, run.name), run.paper.utility, run.paper.success_rate]);
  const rows = [...ours, ...Object.entries(data.published).map(([name, scores]) => [name, ...scores])];
  rows.sort((a, b) => b[1] - a[1]);
  const cells = rows.map(([name, utility, success], index) => [index + 1, name, fixed(utility), fixed(success)]);
  if (ours.length) byId("published").append(table(["Rank", "Model", "Held-out utility", "Held-out success"], cells));
}

// Moves a label down until it is clear of those placed before it.
function clearOf(placed, x, y) {
  while (placed.some(([otherX, otherY]) => Math.abs(otherX - x) < 110 && Math.abs(otherY - y) < 12)) y += 12;
  placed.push([x, y]);
  return y;
}

function plot() {
  const x = (value) => 44 + 370 * value;
  const y = (value) => 300 - 285 * value;
  const line = (kind, x1, y1, x2, y2) => svg("line", { class: kind, x1: x(x1), y1: y(y1), x2: x(x2), y2: y(y2) });
  const axes = [0, 0.25, 0.5, 0.75, 1].flatMap((tick) => [
    line("grid", tick, 0, tick, 1), line("grid", 0, tick, 1, tick),
    svg("text", { x: x(tick), y: 316, "text-anchor": "middle" }, tick),
    svg("text", { x: 38, y: y(tick) + 4, "text-anchor": "end" }, tick),
  ]);
  const placed = [];
  const marks = data.runs.filter((run) => run.episodes).flatMap((run) => {
    const [success, utility] = [run.success_rate, run.mean_utility];
    const [left, right] = run.success_rate_interval ?? [success, success];
    const [low, high] = run.mean_utility_interval ?? [utility, utility];
    const side = success > 0.5 ? -1 : 1;
    const label = { x: x(success) + 8 * side, y: clearOf(placed, x(success), y(utility) - 5), "text-anchor": side < 0 ? "end" : "start" };
    return [
      line("mark", left, utility, right, utility), line("mark", success, low, success, high),
      svg("circle", { class: "mark", cx: x(success), cy: y(utility), r: 4 }, svg("title", {}, run.name)),
      svg("text", label, run.name.slice(0, 32) + (run.unscored ? " (where scored)" : "")),
    ];
  });
  return svg("svg", { viewBox: "0 0 430 336", role: "img", "aria-label": "Success against utility" },
    axes, line("grid", 0, 0, 1, 1), marks,
    svg("text", { x: x(0.5), y: 333, "text-anchor": "middle" }, "success rate"),
    svg("text", { transform: "translate(9 158) rotate(-90)", "text-anchor": "middle" }, "mean utility"));
}

function heatMap(tags) {
  const cell = (run, tag) => {
    const group = run.by_tag[tag];
    if (!group) return "";
    const style = `background: color-mix(in srgb, var(--accent) ${Math.round(8 + 52 * group.mean_utility)}%, var(--paper))`;
    const click = () => {
      byId("filters").reset();
      [filters.run.value, filters.tag.value] = [run.name, tag];
      showList();
      byId("transcripts").scrollIntoView();
    };
    const title = `${group.episodes} episodes, success ${fixed(group.success_rate)}`;
    return html("button", { style, click, title }, fixed(group.mean_utility, 2));
  };
  return table(["", ...data.runs.map((run) => run.name)], tags.map((tag) => [tag, ...data.runs.map((run) => cell(run, tag))]));
}

function routeMap(routes) {
  const places = [...new Map(routes.flatMap((route) => route.places).map((place) => [place[0], place])).values()];
  if (!places.length) return "";
  const shrink = Math.cos((places[0][2] * Math.PI) / 180); // a degree of longitude is shorter than one of latitude
  const [xs, ys] = [places.map((place) => place[1] * shrink), places.map((place) => place[2])];
  const middle = (values) => (Math.max(...values) + Math.min(...values)) / 2;
  const span = (values) => Math.max(...values) - Math.min(...values) || 1e-6;
  const scale = Math.min(190 / span(xs), 120 / span(ys));
  const at = ([, lng, lat]) => [150 + (lng * shrink - middle(xs)) * scale, 90 - (lat - middle(ys)) * scale];
  const lines = routes.map((route) =>
    svg("polyline", { class: route.status, points: route.places.map(at).join(" ") }, svg("title", {}, route.status)));
  const placed = [];
  const marks = places.flatMap((place) => {
    const [cx, cy] = at(place);
    const label = svg("text", { x: cx, y: clearOf(placed, cx, cy - 8), "text-anchor": "middle" }, place[0]);
    return [svg("circle", { class: "mark", cx, cy, r: 3 }), label];
  });
  return html("div", {},
    svg("svg", { class: "map", viewBox: "0 0 300 170", role: "img", "aria-label": "Routes" }, lines, marks),
    html("small", {}, "green: wanted · blue: booked · red: not live"));
}

async function transcriptOf(index) {
  const bytes = Uint8Array.from(atob(data.chunks[Math.floor(index / data.chunkSize)]), (c) => c.charCodeAt(0));
  const chunk = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return chunk[index % data.chunkSize];
}

async function showEpisode(episode, button) {
  byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  const { messages, routes, failures, passed_checks: passed, call_kinds: kinds, traceback } = await transcriptOf(episode.index);
  if (!button.isConnected || !button.hasAttribute("aria-current")) return; // another was chosen meanwhile
  const count = (value, floor, unit) => html("span", { class: value > floor ? "bad" : "" }, `${value} ${unit} (floor ${floor})`);
  const facts = html("div", {},
    html("h3", {}, `${episode.task_id}, trial ${episode.trial}`),
    html("b", { class: episode.is_success ? "good" : "bad" }, `utility ${fixed(episode.utility)}`), " · ",
    count(episode.tool_calls, episode.tool_floor, "calls"), " · ", count(episode.turns, episode.turn_floor, "turns"),
    ` · ${episode.end_reason}`,
    html("ul", {},
      failures.map((failure) => html("li", { class: "bad" }, `✗ ${failure.check}: ${failure.detail}`)),
      passed.map((check) => html("li", { class: "good" }, `✓ ${check}`))));
  byId("episode").replaceChildren(html("div", { class: "facts" }, facts, routeMap(routes)), dialogue(messages, kinds),
    traceback ? html("pre", { class: "bad" }, traceback) : "");
}

const OUTCOMES = new Map([
  ["failure", (episode) => !episode.is_success],
  ["slow success", (episode) => episode.is_success && episode.utility < 1],
  ["perfect", (episode) => episode.utility === 1],
]);

function showList() {
  const { run, task, tag, check, outcome } = filters;
  const matches = data.episodes.filter((episode) =>
    (!run.value || episode.run === run.value) &&
    episode.task_id.includes(task.value.trim()) &&
    (!tag.value || episode.tags.includes(tag.value)) &&
    (!check.value || episode.failed.includes(check.value)) &&
    (!outcome.value || OUTCOMES.get(outcome.value)(episode)));
  byId("count").textContent = `${matches.length.toLocaleString("en")} episode${matches.length === 1 ? "" : "s"}`;
  byId("list").replaceChildren();
  byId("episode").replaceChildren();
  addRows(matches, 0);
  byId("list").firstChild?.click();
}

function addRows(matches, start) {
  byId("list").append(...matches.slice(start, start + PAGE_SIZE).map((episode) =>
    html("button", { click: (event) => showEpisode(episode, event.currentTarget) },
      html("b", { class: episode.is_success ? "good" : "bad" }, fixed(episode.utility, 2)),
      episode.task_id, html("small", {}, [episode.run, ...episode.failed].join(" · ")))));
  if (start + PAGE_SIZE >= matches.length) return;
  const click = (event) => {
    event.currentTarget.remove();
    addRows(matches, start + PAGE_SIZE);
  };
  byId("list").append(html("button", { click }, "Show more…"));
}

data.episodes.forEach((episode, index) => (episode.index = index));
data.episodes.sort((a, b) => (a.task_id > b.task_id) - (a.task_id < b.task_id) || a.trial - b.trial);
const tags = distinct(data.episodes.flatMap((episode) => episode.tags));
const choices = {
  run: data.runs.map((run) => run.name),
  tag: tags,
  check: distinct(data.episodes.flatMap((episode) => episode.failed)),
  outcome: [...OUTCOMES.keys()],
};
for (const [name, values] of Object.entries(choices)) {
  filters[name].append(new Option("any", ""), ...values.map((value) => new Option(value, value)));
}
byId("warnings").append(...data.warnings.map((text) => html("p", { class: "warning", role: "alert" }, text)));
byId("leaderboard").append(leaderboard());
byId("agreement").append(...agreement());
besideThePaper();
byId("plot").append(plot());
byId("heat").append(heatMap(tags));
byId("pairs").append(pairs());
byId("paired").hidden = !data.pairs.length;
byId("filters").addEventListener("input", showList);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
showList();
