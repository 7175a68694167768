// Shows a page of docs/, so that the site has its manual wherever it is hosted.
import { marked } from "marked";
import { element } from "../page/element.js";
import { followTheme } from "../page/theme.js";

const DOCS = "../../docs/";
const pages = import.meta.glob<string>("../../docs/*.md", { query: "?raw", import: "default" });
const images = import.meta.glob<string>("../../docs/images/*", { query: "?url", import: "default", eager: true });

followTheme();
const name = new URLSearchParams(location.search).get("page") ?? "playground";
const text = (await pages[`${DOCS}${name}.md`]?.()) ?? "# The manual has no such page";
// In a template, images do not load before their addresses are put right.
const template = element("template");
template.innerHTML = await marked.parse(text);
const { content } = template;

for (const image of content.querySelectorAll("img")) image.src = images[DOCS + image.getAttribute("src")];
for (const link of content.querySelectorAll("a")) {
  const href = link.getAttribute("href")!;
  const [file, anchor = ""] = href.split(/(?=#)/);
  if (DOCS + file in pages) link.href = `?page=${file.replace(/\.md$/, "")}${anchor}`;
  // The rest of the repository is not on the site.
  else if (!/^(#|https?:)/.test(href)) link.replaceWith(...link.childNodes);
}
for (const heading of content.querySelectorAll("h1, h2, h3, h4")) {
  const words = heading.textContent.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "");
  heading.id = words.replaceAll(" ", "-");
}

document.title = `${content.querySelector("h1")!.textContent} · gridleap`;
document.querySelector("article")!.append(content);
document.getElementById(location.hash.slice(1))?.scrollIntoView();
