import { createServer, type RequestListener, type Server } from "node:http";
import { refuse } from "../api/http";
import { PUBLIC_SERVICES } from "../api/services";
import type { PublishedFile } from "../model/build/files";
import { LIVE_RELOAD_PATHS } from "../model/build/liveReload";
import { messageOf } from "../model/build/problems";
import { audienceOf, isLoopback } from "./guards/ownMachine";
import { listen, requestListener } from "./listen";
import { createLocator } from "./location/locate";
import { BLANK_PAGE, createPreview, type Preview } from "./preview";
import { runServices } from "./services";

export interface DevServerOptions {
  host: string;
  port: number;
  /** The live-reload client, which also shows diagnostics in the page. */
  script: Uint8Array;
  editorOrigins: string[];
  /** Builds the site without drafts. Not called until someone other than the owner connects. */
  buildForGuests(): Promise<{ files: PublishedFile[]; base: string }>;
  log: (message: string) => void;
  createServer?(listener: RequestListener): Server;
}

interface DevServer {
  port: number;
  /** Whether other machines can connect. */
  isShared: boolean;
  /** The preview with drafts, which only this machine sees. */
  owner: Preview;
  /** Call when the site folder changes. */
  expireGuestSite(): void;
  stop(): Promise<void>;
}

const WRONG_HOST_MESSAGE =
  "Open the preview at localhost. To serve it under another name, without drafts, run hompy dev with --host.";
/** A generic message, because the real errors may name a draft. */
const GUEST_PROBLEM = "The terminal that runs hompy dev lists the errors.";

export async function startDevServer(options: DevServerOptions): Promise<DevServer> {
  const { host, log, editorOrigins } = options;
  // Start every public service, since the next save may enable any of them.
  const services = await runServices(PUBLIC_SERVICES, {
    locate: createLocator({}),
    trust: { ranges: [] },
    visitsPerMinute: 0,
    log,
  });
  const owner = createPreview({ services, log, editorOrigins, isOwners: true });
  const guest = createPreview({ services, log, editorOrigins });

  let guestBuild: Promise<void> | undefined;
  function updateGuestSite(): Promise<void> {
    guestBuild ??= options
      .buildForGuests()
      .then(({ files, base }) => guest.show(files, base, []))
      .catch((error: unknown) => {
        log(messageOf(error));
        // Do not keep the last good build: it may contain a post that the owner has just hidden.
        guest.show([BLANK_PAGE], guest.base(), []);
        guest.showProblems([GUEST_PROBLEM]);
      });
    return guestBuild;
  }

  const refuseHost = requestListener(() => refuse(403, WRONG_HOST_MESSAGE));
  const server = (options.createServer ?? createServer)((request, response) => {
    const [path] = request.url?.split("?") ?? [];
    const { headers, socket } = request;
    const bind = { host, address: boundAddress() };
    const audience = audienceOf({ bind, peer: socket.remoteAddress, headers });
    if (audience === "refused") {
      refuseHost(request, response);
    } else if (path === LIVE_RELOAD_PATHS.script) {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(options.script);
    } else if (audience === "owner") {
      owner.handle(request, response);
    } else {
      void updateGuestSite().then(() => response.destroyed || guest.handle(request, response));
    }
  });
  function boundAddress(): string | undefined {
    const bound = server.address();
    return typeof bound === "object" ? bound?.address : undefined;
  }

  return {
    port: await listen(server, host, options.port),
    isShared: !isLoopback(boundAddress()),
    owner,
    expireGuestSite() {
      guestBuild = undefined;
      if (guest.hasOpenPages()) void updateGuestSite();
    },
    async stop() {
      server.close().closeAllConnections();
    },
  };
}
