// Copies a video's picture and sound into a new file, without re-encoding them. All else stays
// behind: the location, the device, the dates, and data tracks such as a GoPro's GPS.
import {
  BufferSource,
  BufferTarget,
  Conversion,
  Input,
  type InputTrack,
  Logging,
  LogLevel,
  MATROSKA,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
  WebMOutputFormat,
} from "mediabunny";
import { messageOf, PlainError } from "../../model/build/problems";

// Its warnings would be printed without the name of the file.
Logging.level = LogLevel.Silent;

const FIX = "Convert it: `ffmpeg -i FILE -c:v libx264 -pix_fmt yuv420p -c:a aac out.mp4`.";
/** Codecs that some browsers lack, by their codec strings. The digits after avc1 are the profile. */
const PARTLY_SUPPORTED: [RegExp, string][] = [
  [/^(hvc1|hev1)/, "HEVC (H.265)"],
  [/^avc\d\.(6e|7a|f4)/i, "H.264 with 10 bits or full-size chroma"],
  [/^av01/, "AV1"],
];
const VIDEO_CODECS = ["avc", "hevc", "vp8", "vp9", "av1"];
const AUDIO_CODECS = ["aac", "mp3", "opus", "vorbis", "flac"];

/** A container's stated duration is not exact. */
const MAX_LOST_SECONDS = 1;

const open = (bytes: Uint8Array) =>
  new Input({ source: new BufferSource(bytes), formats: [MP4, QTFF, WEBM, MATROSKA] });

export interface Remuxed {
  bytes: Uint8Array;
  extension: "mp4" | "webm";
  width: number;
  height: number;
  /** Each ends a sentence about the file. */
  problems: string[];
}

/** A codec's name, or its container's ID for it if the library does not know it. */
const codecOf = async (track: InputTrack) =>
  `${(await track.getCodec()) ?? (await track.getInternalCodecId())}`.replace(/[^\w./-]/g, "");

async function copy(input: Input): Promise<Remuxed> {
  const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
  if (!video) throw new PlainError("it has no picture.");
  const [codec, audioCodec] = [await codecOf(video), audio && (await codecOf(audio))];
  if (!VIDEO_CODECS.includes(codec))
    throw new PlainError(`its codec is ${codec}, which browsers do not play. ${FIX}`);

  // A conversion copies each track's name, which may be the device's, and has no option not to.
  for (const track of [video, audio]) if (track) track.getName = async () => null;
  // A browser's own recorder puts H.264 in a .webm, so the codec chooses the container.
  const isWebM = /^vp/.test(codec) && (!audioCodec || ["opus", "vorbis"].includes(audioCodec));
  const format = isWebM ? new WebMOutputFormat() : new Mp4OutputFormat({ fastStart: "in-memory" });
  const output = new Output({ format, target: new BufferTarget() });
  const conversion = await Conversion.init({
    ...{ input, output, tracks: "primary", showWarnings: false },
    copy: { mode: "forced", shiftTolerance: Infinity },
    audio: { discard: !AUDIO_CODECS.includes(audioCodec ?? "") },
    tags: { creationTime: null },
  });
  if (!conversion.utilizedTracks.includes(video)) throw new Error("its picture cannot be copied");
  await conversion.execute();
  const bytes = new Uint8Array(output.target.buffer ?? []);
  const stated = (await input.getDurationFromMetadata([video])) ?? 0;
  if ((await open(bytes).computeDuration()) < stated - MAX_LOST_SECONDS)
    throw new PlainError("its end is missing. Copy it again.");

  const codecString = (await video.getCodecParameterString()) ?? "";
  const partly = PARTLY_SUPPORTED.find(([pattern]) => pattern.test(codecString))?.[1];
  const isSilenced = audio && !conversion.utilizedTracks.includes(audio);
  return {
    bytes,
    extension: isWebM ? "webm" : "mp4",
    width: await video.getDisplayWidth(),
    height: await video.getDisplayHeight(),
    problems: [
      ...(partly ? [`is in ${partly}, which some browsers do not play. ${FIX}`] : []),
      ...(isSilenced
        ? [`has no sound, since browsers do not play its codec, ${audioCodec}. ${FIX}`]
        : []),
    ],
  };
}

export async function remux(bytes: Uint8Array): Promise<Remuxed> {
  const input = open(bytes);
  try {
    return await copy(input);
  } catch (error) {
    if (error instanceof PlainError) throw error;
    throw new PlainError(`it cannot be read as a video (${messageOf(error).replace(/\.$/, "")}).`);
  } finally {
    input.dispose();
  }
}
