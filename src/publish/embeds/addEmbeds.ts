// Each kind's library is imported lazily, so that only a site with that kind loads it.
import type { SiteContent } from "../../model/build/files";
import { messageOf, PlainError, type Report } from "../../model/build/problems";
import { colorsOf } from "../../model/site/skins";
import { addHashed, EMBEDS_FOLDER, type FileMap, shortHash } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { TASKS } from "../tasks";
import { stored, type Tools } from "../tools";

/** A build holds every video in memory. */
const MAX_VIDEOS_MEGABYTES = 500;
/** Part of each cache key. Raise it when the drawing of a recording or a diagram changes. */
const VERSION = "1";

/** Adds the files of videos, recordings and diagrams to `files`, and fills in each embed in place. */
export async function addEmbeds(
  { site, files: { embeds, public: publicFiles } }: SiteContent,
  files: FileMap,
  assets: PackageAssets,
  tools: Tools,
  report: Report,
): Promise<void> {
  /** Named by hash, because the original file name may reveal something private. */
  const add = (name: string, extension: string, bytes: Uint8Array) =>
    addHashed(files, name, extension, bytes, EMBEDS_FOLDER);

  const sizes = new Map<string, number>();
  for (const { file, namedAt, video, link } of embeds.videos) {
    const warn = (problem: string) =>
      report({
        severity: "warning",
        ...namedAt,
        message: `"${file.name}" ${problem.replace("-i FILE", () => `-i "${file.name}"`)}`,
      });
    try {
      const total = [...sizes.set(file.name, file.size).values()].reduce((sum, one) => sum + one);
      if (total > MAX_VIDEOS_MEGABYTES * 1024 ** 2)
        throw new PlainError(`the site's videos are past the limit of ${MAX_VIDEOS_MEGABYTES} MB.`);
      const { bytes, path, width, height, problems } = await tools.cached(
        `video ${file.stamp}`,
        async () => {
          const { extension, ...copy } = await (await import("./remux")).remux(file.read());
          return { ...copy, path: `${EMBEDS_FOLDER}video-${shortHash(copy.bytes)}.${extension}` };
        },
      );
      files.set(path, bytes);
      Object.assign(video, { src: `/${path}`, width, height });
      if (link) link.href = video.src;
      // A blog keeps its videos among its public files, where the original would tell the device.
      for (const one of publicFiles)
        if (one.file.name === file.name) one.file = { ...one.file, read: () => bytes };
      problems.forEach(warn);
    } catch (error) {
      if (link) link.href = undefined;
      warn(`is left out: ${messageOf(error)}`);
    }
  }

  for (const { cast, recording } of embeds.recordings) {
    const emulated = async () => (await import("./emulate")).emulate(cast);
    const { frames, ...facts } = await stored(tools, [VERSION, cast], emulated);
    Object.assign(recording, facts, { src: add("recording", "json", Buffer.from(frames)) });
  }

  const colors = colorsOf(site.skin);
  for (const { namedAt, diagram } of embeds.diagrams) {
    const draw = () =>
      (tools.aside ?? TASKS).drawDiagram(diagram.source, colors, assets.typefaces.regular.bytes);
    try {
      const { svg, ...facts } = await stored(tools, [VERSION, diagram.source, colors], draw);
      Object.assign(diagram, facts, { src: add("diagram", "svg", Buffer.from(svg)) });
    } catch (error) {
      const message = `This Mermaid diagram is shown as its code, since ${messageOf(error)}.`;
      report({ severity: "warning", ...namedAt, message });
    }
  }
}
