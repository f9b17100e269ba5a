import { useEffect, useRef, useState } from "react";

const DEVICE_WIDTHS = { fit: undefined, phone: 390, tablet: 820, desktop: 1280 };
export type Device = keyof typeof DEVICE_WIDTHS;

interface DeviceFrameProps {
  url: string;
  device: Device;
  /** The page to go to. A new object goes there anew. */
  shown: { route: string };
}

/** The app at a device's true width, scaled down where there is less room. */
export function DeviceFrame({ url, device, shown }: DeviceFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [first] = useState({ url, shown });
  const [room, setRoom] = useState<number>();

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom((before) => entry?.contentRect.width || before));
    if (frame.current?.parentElement) observer.observe(frame.current.parentElement);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    // Only the fragment changes, so the page stays loaded and keeps its records.
    if (shown !== first.shown) frame.current?.contentWindow?.location.replace(`${first.url}#${shown.route}`);
  }, [first, shown]);

  const width = DEVICE_WIDTHS[device];
  const scale = width && room ? Math.min(1, room / width) : 1;
  return (
    <div className="relative h-160 overflow-clip bg-muted">
      <iframe
        ref={frame}
        title="Preview of the app"
        src={`${first.url}#${first.shown.route}`}
        sandbox="allow-scripts allow-forms"
        className="absolute top-0 left-1/2 max-w-none origin-top -translate-x-1/2 bg-card ring-1 ring-border"
        style={{ width: width ?? "100%", height: `${100 / scale}%`, scale }}
      />
    </div>
  );
}
