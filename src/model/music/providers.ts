import type { ProviderName } from "./music";

interface Provider {
  label: string;
  /** The CSP allows these and their subdomains, since a provider may move files among them. */
  domains: string[];
  /** A path on a public CDN. The CSP allows this path, not the whole host. */
  scriptFolder?: string;
  /** The provider's script adds elements and inline styles to the page, outside any iframe. */
  drawsInPage?: true;
}

export const PROVIDERS: Record<ProviderName, Provider> = {
  youtube: { label: "YouTube", domains: ["youtube.com", "youtube-nocookie.com", "ytimg.com"] },
  soundcloud: { label: "SoundCloud", domains: ["soundcloud.com", "sndcdn.com"] },
  vimeo: { label: "Vimeo", domains: ["vimeo.com", "vimeocdn.com"], drawsInPage: true },
  mux: {
    label: "Mux",
    domains: ["mux.com", "litix.io"],
    scriptFolder: "https://cdn.jsdelivr.net/npm/@mux/",
    drawsInPage: true,
  },
  facebook: {
    label: "Facebook",
    domains: ["facebook.com", "facebook.net", "fbcdn.net"],
    drawsInPage: true,
  },
  streamable: { label: "Streamable", domains: ["streamable.com", "embed.ly"] },
  wistia: { label: "Wistia", domains: ["wistia.com", "wistia.net", "litix.io"], drawsInPage: true },
  twitch: { label: "Twitch", domains: ["twitch.tv", "twitchcdn.net"], drawsInPage: true },
  dailymotion: {
    label: "Dailymotion",
    domains: ["dailymotion.com", "dmcdn.net", "dm-event.net"],
    drawsInPage: true,
  },
  mixcloud: { label: "Mixcloud", domains: ["mixcloud.com"] },
  vidyard: { label: "Vidyard", domains: ["vidyard.com"], drawsInPage: true },
  kaltura: { label: "Kaltura", domains: ["kaltura.com", "embed.ly"], drawsInPage: true },
};
