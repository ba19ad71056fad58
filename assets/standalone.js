// The page for a colleague. Text reaches it only as text nodes, and the view is in the address.
const { judgments, clusters, palette } = JSON.parse(document.getElementById("data").textContent);
const [canvas, tip, panel, box] = ["canvas", "#tip", "#panel", "#search"].map((name) => document.querySelector(name));
const PAGE = 40, FAINT = "#d5d9de";
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‐-―]/g, "-").replace(/[‘’]/g, "'").toLowerCase();
const inside = (id) => clusters.filter((each) => each.parent === id);
const colour = (at) => palette[at % palette.length];
const count = (size) => `${size.toLocaleString("en")} judgment${size === 1 ? "" : "s"}`;
let searched, colours = [], labels = [], chosen = -1, zoom, drag, width, height;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child));
  return made;
}
const link = (text, view) => element("a", { href: `#${new URLSearchParams(view)}` }, text);
const outside = (text, href) => href && element("a", { href, target: "_blank", rel: "noreferrer" }, text);
const quiet = (text) => element("span", { className: "quiet" }, ` ${text}`);
const note = (text) => text && element("p", { className: "note" }, `Analyst’s note: ${text}`);
const section = (title, items) => (items.length ? [element("h3", {}, title), element("ul", {}, ...items)] : []);

function clusterItem(cluster, at) {
  const swatch = at >= 0 && element("span", { className: "swatch", style: `background:${colour(at)}` });
  return element("li", {}, swatch, link(cluster.name, { cluster: cluster.id }), quiet(`(${cluster.rows.length})`));
}

function judgmentList(rows, quoted = () => "") {
  const latest = [...rows].sort((a, b) => judgments[b].date.localeCompare(judgments[a].date));
  const list = element("ul"), more = element("button", {}, "Show more");
  more.onclick = () => {
    for (const row of latest.slice(list.children.length, list.children.length + PAGE)) {
      const { name, date } = judgments[row];
      list.append(element("li", {}, link(name, { judgment: row }), quiet(date.slice(0, 4)), quoted(row)));
    }
    more.hidden = list.children.length === rows.length;
  };
  more.click();
  return [element("h3", {}, `${count(rows.length)}, the latest first`), list, more];
}

function light(rows, lines) {
  colours = judgments.map(() => FAINT);
  rows.forEach((row) => (colours[row] = lines.length ? "#8792a0" : "#1f4e79"));
  lines.forEach((line, at) => line.rows.forEach((row) => (colours[row] = colour(at))));
  labels = lines;
}

function clusterPanel(cluster, node) {
  const above = clusters.find((each) => each.id === cluster.parent), lines = inside(cluster.id);
  const up = node ? link(`← ${cluster.name}`, { cluster: cluster.id }) : link(`← ${above?.name ?? "All clusters"}`, above ? { cluster: above.id } : {});
  light((node ?? cluster).rows, node ? [] : lines);
  if (node) return [up, element("h2", {}, `Citing ${node.full}`), ...judgmentList(node.rows)];
  const branch = (each, at) =>
    element("li", { style: `padding-left:${each.depth * 1.1}rem; font-weight:${each.depth ? 400 : 600}` },
      link(each.name, { cluster: cluster.id, node: at }), quiet(`· ${count(each.rows.length)} `), !each.depth && outside("↗", each.link));
  return [
    up, element("h2", {}, cluster.name), note(cluster.description),
    ...section("Lines inside it", lines.map(clusterItem)),
    ...section("The provisions most cited", cluster.tree.map(branch)),
    ...judgmentList(cluster.rows),
  ];
}

const point = ([number, text]) => element("blockquote", {}, number && quiet(`Point ${number}: `), text);

function judgmentPanel(row) {
  const { name, citation, link: address, ruling, notes } = judgments[row];
  return [
    link("← All clusters", {}), element("h2", {}, name),
    element("p", {}, `${citation} `, outside("Open on EUR-Lex ↗", address)), ...notes.map(note),
    ...section("Its clusters", clusters.filter((each) => each.rows.includes(row)).map((each) => clusterItem(each))),
    element("h3", {}, "The ruling, but for costs"),
    ...(ruling.length ? ruling.map(point) : [quiet("No operative part was recognised.")]),
  ];
}

function searchPanel(typed) {
  searched ??= judgments.map((each) => folded([each.name, each.citation, ...each.ruling.map(([, text]) => text)].join("\n")));
  const words = (folded(typed).match(/["“][^"”]+|[^\s"“”]+/g) ?? []).map((word) => word.replace(/^["“]|^ecli:/, "").trim());
  const holds = (text) => words.every((word) => text.includes(word));
  const rows = [...judgments.keys()].filter((row) => holds(searched[row]));
  const quoted = (row) => {
    const found = judgments[row].ruling.find(([, text]) => holds(folded(text)));
    return found && point(found);
  };
  light(rows, []);
  return [
    link("← All clusters", {}),
    ...section("Clusters", clusters.filter((each) => holds(folded(each.name))).map((each) => clusterItem(each))),
    ...(rows.length ? judgmentList(rows, quoted) : [element("p", {}, "No name or ruling has all these words. The reasoning is not in this file.")]),
  ];
}

function show() {
  const view = new URLSearchParams(location.hash.slice(1)), typed = view.get("q") ?? "";
  const cluster = clusters.find((each) => each.id === view.get("cluster"));
  chosen = judgments[view.get("judgment")]?.name === undefined ? -1 : Number(view.get("judgment"));
  if (document.activeElement !== box) box.value = typed;
  // A judgment is shown on the map as it was, so that its neighbours stay in sight.
  if (chosen < 0 || !colours.length) light([], inside(null));
  let parts = section(`${count(judgments.length)} in these clusters`, inside(null).map(clusterItem));
  if (chosen >= 0) parts = judgmentPanel(chosen);
  else if (cluster) parts = clusterPanel(cluster, cluster.tree[Number(view.get("node") ?? -1)]);
  else if (typed.trim()) parts = searchPanel(typed);
  panel.replaceChildren(...parts.filter((part) => part));
  panel.parentElement.scrollTop = 0;
  draw();
}

const low = [0, 1].map((axis) => judgments.reduce((least, each) => Math.min(least, each.at[axis]), Infinity));
const span = [0, 1].map((axis) => judgments.reduce((most, each) => Math.max(most, each.at[axis] - low[axis]), 1e-6));
function pixel(row) {
  const [x, y] = judgments[row].at;
  return [
    (0.06 + (0.88 * (x - low[0])) / span[0]) * width * zoom.scale + zoom.x,
    (0.92 - (0.86 * (y - low[1])) / span[1]) * height * zoom.scale + zoom.y,
  ];
}

function drawLabels(pen) {
  const taken = [];
  Object.assign(pen, { font: "600 12px system-ui", strokeStyle: "#fff", lineWidth: 3, fillStyle: "#1d2733", lineJoin: "round" });
  for (const { name, heart } of labels) {
    const text = name.length > 40 ? `${name.slice(0, 39)}…` : name, width = pen.measureText(text).width;
    const [centre, y] = pixel(heart), x = Math.max(2, Math.min(centre - width / 2, canvas.clientWidth - width - 2));
    const covers = ([left, top, wide]) => x < left + wide + 6 && left < x + width + 6 && Math.abs(top - y) < 16;
    if (centre < 0 || centre > canvas.clientWidth || taken.some(covers)) continue;
    taken.push([x, y, width]);
    pen.strokeText(text, x, y - 10);
    pen.fillText(text, x, y - 10);
  }
}

function draw() {
  ({ clientWidth: width, clientHeight: height } = canvas);
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d"), radius = Math.min(5, Math.max(1.2, 80 * Math.sqrt(zoom.scale / judgments.length)));
  const circle = (row, size) => (pen.beginPath(), pen.arc(...pixel(row), size, 0, 2 * Math.PI));
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (const faint of [true, false]) {
    colours.forEach((each, row) => {
      if ((each === FAINT) !== faint) return;
      pen.fillStyle = each;
      circle(row, radius);
      pen.fill();
    });
  }
  drawLabels(pen);
  if (chosen < 0) return;
  Object.assign(pen, { strokeStyle: "#1d2733", lineWidth: 2 });
  circle(chosen, radius + 4);
  pen.stroke();
}

function rowAt({ offsetX, offsetY }) {
  let [best, nearest] = [-1, 10];
  for (const row of judgments.keys()) {
    const [x, y] = pixel(row), distance = Math.hypot(x - offsetX, y - offsetY);
    if (distance < nearest) [best, nearest] = [row, distance];
  }
  return best;
}

canvas.onpointerdown = (event) => (drag = { x: event.offsetX - zoom.x, y: event.offsetY - zoom.y, moved: 0 });
canvas.onpointermove = (event) => {
  const row = event.buttons ? -1 : rowAt(event);
  Object.assign(tip, { hidden: row < 0, textContent: judgments[row]?.name ?? "" });
  Object.assign(tip.style, { left: `${Math.min(event.offsetX + 12, canvas.clientWidth - 240)}px`, top: `${event.offsetY + 12}px` });
  if (!event.buttons || !drag) return;
  drag.moved += Math.abs(event.movementX) + Math.abs(event.movementY);
  Object.assign(zoom, { x: event.offsetX - drag.x, y: event.offsetY - drag.y });
  draw();
};
canvas.onpointerleave = () => (tip.hidden = true);
canvas.onclick = (event) => {
  if (drag.moved < 5 && rowAt(event) >= 0) location.hash = `judgment=${rowAt(event)}`;
};
canvas.onwheel = (event) => {
  event.preventDefault();
  const scale = Math.min(200, Math.max(1, zoom.scale * Math.exp(-event.deltaY / 400))), factor = scale / zoom.scale;
  zoom = { scale, x: event.offsetX - (event.offsetX - zoom.x) * factor, y: event.offsetY - (event.offsetY - zoom.y) * factor };
  draw();
};
canvas.ondblclick = () => ((zoom = { scale: 1, x: 0, y: 0 }), draw());
box.oninput = () => {
  // One search is one step of Back, however many letters it has.
  const address = `#${new URLSearchParams({ q: box.value })}`;
  if (location.hash.startsWith("#q=")) location.replace(address);
  else location.hash = address;
};
zoom = { scale: 1, x: 0, y: 0 };
window.onhashchange = show;
window.onresize = draw;
show();
