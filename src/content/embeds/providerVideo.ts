import type { Video } from "../../model/embeds/embed";
import { PROVIDERS } from "../../model/music/providers";
import { startSecondsOf } from "../music/songUrl";
import { SONG_URL_PARSERS } from "../music/songUrlParsers";

/** Each starts at once, since it loads on a click, and asks its provider not to track. */
const FRAME_URLS = {
  youtube: (id: string, start: number) =>
    `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&playsinline=1&start=${start}`,
  vimeo(id: string, start: number) {
    const [number, secret] = id.split("/");
    return `https://player.vimeo.com/video/${number}?autoplay=1&dnt=1${secret ? `&h=${secret}` : ""}#t=${start}s`;
  },
};

/** Undefined unless the URL names one video on YouTube or Vimeo. */
export function providerVideo(written: string): Pick<Video, "src" | "provider"> | undefined {
  const url = URL.parse(written.replace(/^(https?:)?(\/\/)?/i, "https://"));
  for (const name of ["youtube", "vimeo"] as const) {
    const { hosts, read } = SONG_URL_PARSERS[name];
    const found = url && hosts.test(url.hostname) && read(url, written);
    if (!found) continue;
    const frameUrl = FRAME_URLS[name](found.id, startSecondsOf(url) ?? 0);
    return { src: found.page, provider: { name: PROVIDERS[name].label, frameUrl } };
  }
  return undefined;
}
