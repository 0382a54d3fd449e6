import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { findProgram } from './browser.ts';
import type { Session } from './session.ts';

const FRAMES_PER_SECOND = 8;
const WIDTH = 960;

export interface ScreenRecorder {
  /** Waits until the recording has its length. */
  finished: () => Promise<void>;
  /** WebM of what has been seen so far. Null without a frame, or if ffmpeg fails. */
  stop: () => Promise<Buffer | null>;
}

export function canRecord(): boolean {
  return findProgram('ffmpeg') !== undefined;
}

/** Playwright's own recorder needs a download, so the frames go to the ffmpeg on the path. */
export async function record(session: Session, seconds: number): Promise<ScreenRecorder | null> {
  if (seconds === 0 || !canRecord()) return null;
  const { cdp } = session;
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const frames: Buffer[] = [];
  // Chromium sends a frame only when the picture changes, so the last one is repeated until then.
  const holdUntilNow = (frame: Buffer | undefined): void => {
    while (frame && frames.length < Math.min(elapsed(), seconds) * FRAMES_PER_SECOND) frames.push(frame);
  };
  let latest: Buffer | undefined;
  cdp.on('Page.screencastFrame', ({ data, sessionId }) => {
    holdUntilNow(latest);
    latest = Buffer.from(data, 'base64');
    cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await session.step(cdp.send('Page.startScreencast', { format: 'jpeg', quality: 70, maxWidth: WIDTH }));

  return {
    finished: () => sleep(Math.max(0, seconds - elapsed()) * 1000),
    stop: async () => {
      holdUntilNow(latest);
      cdp.send('Page.stopScreencast').catch(() => undefined);
      if (frames.length === 0) return null;
      const from = `-v error -f image2pipe -c:v mjpeg -framerate ${FRAMES_PER_SECOND} -i -`;
      const to = '-c:v libvpx -deadline realtime -b:v 300k -pix_fmt yuv420p -f webm -';
      const options = {
        input: Buffer.concat(frames),
        encoding: 'buffer',
        reject: false,
        stripFinalNewline: false,
      } as const;
      const { failed, stdout } = await execa('ffmpeg', `${from} ${to}`.split(' '), options);
      return failed ? null : Buffer.from(stdout);
    },
  };
}
