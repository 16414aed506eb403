import "./Moment.css";
import { Card } from "../../cards/Card";
import { RED_KING } from "../../cards/notation";
import type { Frame } from "../presenter";
import { describeMoment } from "../prompt";

/** A burn or the red king, announced across the felt. The log says the same to a screen reader. */
export function Moment({ frame }: { frame: Frame }) {
  const words = describeMoment(frame);
  if (!words) return null;
  return (
    <p key={words} class="moment" aria-hidden="true">
      {frame.burn ? (
        <svg class="moment-flame" viewBox="0 0 24 30" aria-hidden="true">
          <path d="M11 0c2 8 12 10 12 19a11 11 0 0 1-22 0c0-4 2-7 4-9l2 4c3-4 4-8 4-14Z" />
          <path d="M12 15c2 4 5 5 5 9a5 5 0 0 1-10 0c0-3 4-5 5-9Z" />
        </svg>
      ) : (
        <Card card={RED_KING} />
      )}
      <span>{words}</span>
    </p>
  );
}
