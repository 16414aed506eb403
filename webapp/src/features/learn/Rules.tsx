import "./Rules.lazy.css";
import { Card } from "../../cards/Card";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n/lazy/learn";
import { Button } from "../../ui/controls/Button";
import { Page } from "../../ui/layout/Page";
import { Sheet } from "../../ui/layout/Sheet";
import { show } from "../../ui/navigation/screen";
import { type Pictured, PicturedTrick } from "./PicturedTrick";

type Section = keyof ReturnType<typeof t>["rules"]["sections"];

const SECTIONS: Record<Section, Pictured[]> = {
  cards: [],
  taking: ["sameRank", "seven", "highest"],
  turning: ["turned"],
  scoring: [],
  pairs: ["pairs"],
  three: ["redKing"],
  burning: ["burn"],
  house: ["final"],
};
const ONE_OF_EACH_RANK = ["7h", "8b", "9l", "Ta", "Ul", "Oa", "Kh", "Ab"] as const;

export function Rules() {
  const text = t().rules;
  const footer = <Button onClick={() => show("lesson")}>{text.tryLesson}</Button>;
  return (
    <Page title={text.title} onBack={() => show("home")} footer={footer}>
      <Sections Heading="h2" />
    </Page>
  );
}

export function RulesSheet({ onClose }: { onClose: () => void }) {
  const text = t().rules;
  return (
    <Sheet title={text.title} onClose={onClose}>
      <Sections Heading="h3" />
      <div class="rules-close">
        <Button kind="plain" onClick={onClose}>
          {t().close}
        </Button>
      </div>
    </Sheet>
  );
}

function Sections({ Heading }: { Heading: "h2" | "h3" }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus
    <article class="rules" tabIndex={0} aria-label={t().rules.title}>
      {(Object.keys(SECTIONS) as Section[]).map((section) => {
        const [title, ...paragraphs] = t().rules.sections[section];
        return (
          <section key={section}>
            <Heading>{title}</Heading>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {section === "cards" && <Ranks />}
            {SECTIONS[section].map((name) => (
              <PicturedTrick key={name} name={name} />
            ))}
          </section>
        );
      })}
    </article>
  );
}

function Ranks() {
  return (
    <div class="pictured">
      <ul>
        {ONE_OF_EACH_RANK.map((card) => (
          <li key={card}>
            <Card card={card} />
            <span aria-hidden="true">{t().cards.ranks[rankOf(card)]}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
