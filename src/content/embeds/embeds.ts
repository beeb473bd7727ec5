// Finds the videos and terminal recordings that documents and projects name.
import { extensionOf, type ListedFile, type PictureFile } from "../../model/build/files";
import { messageOf, snippetOf } from "../../model/build/problems";
import type { Recording, Video } from "../../model/embeds/embed";
import { MAX_VIDEO_MEGABYTES } from "../../model/embeds/embed";
import { MEGABYTE } from "../folder/folder";
import { decodedPath, fileAt, type NamedAt } from "../media/pictures";
import type { ReadingContext } from "../site/reading";
import { toWebUrl } from "../text/links";
import { readCast } from "./asciicast";
import { providerVideo } from "./providerVideo";

export const isVideo = (name: string) =>
  ["mp4", "m4v", "mov", "webm", "mkv"].includes(extensionOf(name));
export const isRecording = (name: string) => extensionOf(name) === "cast";
export const isPlayableFile = (name: string) => isVideo(name) || isRecording(name);

/** Whether a reference names something that `findPlayer` plays. */
export const isPlayable = (url: string) =>
  isPlayableFile(decodedPath(url)) || isPlayableFile(url) || providerVideo(url) !== undefined;

/** Queues a file, whose embed publish/embeds fills in. Warns of one that cannot be used. */
export function addPlayerFile(
  file: ListedFile,
  title: string,
  namedAt: NamedAt,
  { embeds, cached, report, langOf }: ReadingContext,
  link?: PictureFile["link"],
): Video | Recording | undefined {
  const base = { title, lang: langOf(title), src: "" };
  const leaveOut = (why: string) =>
    void report({
      severity: "warning",
      ...namedAt,
      message: `"${file.name}" is left out: ${why}.`,
    });
  if (isVideo(file.name)) {
    if (file.size > MAX_VIDEO_MEGABYTES * MEGABYTE)
      return leaveOut(`it is larger than the limit of ${MAX_VIDEO_MEGABYTES} MB`);
    const video: Video = { kind: "video", ...base };
    embeds.videos.push({ file, namedAt, video, link });
    return video;
  }
  if (!isRecording(file.name)) return leaveOut("it is no MP4, WebM, MOV, MKV or .cast file");
  try {
    const cast = cached(`cast ${file.stamp}`, () => readCast(file));
    const recording: Recording = { kind: "recording", ...base };
    embeds.recordings.push({ file, namedAt, cast, recording });
    return recording;
  } catch (error) {
    return leaveOut(messageOf(error).replace(/\.$/, ""));
  }
}

/** Resolves YouTube's or Vimeo's URL, a remote video's, or a path in the site folder. */
export function findPlayer(
  written: string,
  title: string,
  namedAt: NamedAt,
  reading: ReadingContext,
): Video | Recording | undefined {
  const { report, origins } = reading;
  const base = { kind: "video", title, lang: reading.langOf(title) } as const;
  const hosted = providerVideo(written);
  if (hosted?.provider) {
    origins.push(["frame-src", new URL(hosted.provider.frameUrl).origin]);
    return { ...base, ...hosted };
  }
  const url = toWebUrl(written.replace(/^\/\//, "https://"));
  if (url && isVideo(url.pathname)) {
    const message = `This video plays from ${url.host} as it is, with any location that it holds.`;
    report({ severity: "note", ...namedAt, message });
    origins.push(["media-src", url.origin]);
    return { ...base, src: url.href };
  }
  const file = url ? undefined : fileAt(written, namedAt.file, reading.listing);
  if (file) return addPlayerFile(file, title, namedAt, reading);
  const message = url
    ? `"${snippetOf(written)}" is not a video's file, or one video on YouTube or Vimeo, so it is not played.`
    : `There is no file "${snippetOf(written)}" in the site folder, so it is left out.`;
  report({ severity: "warning", ...namedAt, message });
  return undefined;
}
