import "./Rules.lazy.css";
import type { ComponentChildren } from "preact";
import { Card } from "../../cards/Card";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n/lazy/learn";
import type { View } from "../../net/protocol";
import { singleDealName } from "../../table/prompt";
import { Button } from "../../ui/controls/Button";
import { Page } from "../../ui/layout/Page";
import { Sheet } from "../../ui/layout/Sheet";
import { show } from "../../ui/navigation/screen";
import { houseRulesInWords, lengthInWords } from "../seat/HouseRules";
import { ALL_CHAPTERS, type Chapter, chaptersAt } from "./chapters";
import { PicturedTrick } from "./PicturedTrick";

const ONE_OF_EACH_RANK = ["7h", "8b", "9l", "Ta", "Ul", "Oa", "Kh", "Ab"] as const;

export function Rules() {
  const text = t().rules;
  const footer = <Button onClick={() => show("lesson")}>{text.tryLesson}</Button>;
  return (
    <Page title={text.title} onBack={() => show("home")} footer={footer}>
      <Chapters chapters={ALL_CHAPTERS} Heading="h2" />
    </Page>
  );
}

export function RulesSheet({ view, onClose }: { view: View; onClose: () => void }) {
  const text = t().rules;
  return (
    <Sheet title={text.title} onClose={onClose}>
      <Chapters chapters={chaptersAt(view)} Heading="h3">
        <ThisTable view={view} />
      </Chapters>
      <div class="rules-close">
        <Button kind="plain" onClick={onClose}>
          {t().close}
        </Button>
      </div>
    </Sheet>
  );
}

interface Props {
  chapters: Chapter[];
  Heading: "h2" | "h3";
  children?: ComponentChildren;
}

function Chapters({ chapters, Heading, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus
    <article class="rules" tabIndex={0} aria-label={t().rules.title}>
      {children}
      {chapters.map(([section, ...pictures]) => {
        const [title, ...paragraphs] = t().rules.sections[section];
        return (
          <section key={section}>
            <Heading>{title}</Heading>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {section === "cards" && <Ranks />}
            {pictures.map((name) => (
              <PicturedTrick key={name} name={name} />
            ))}
          </section>
        );
      })}
    </article>
  );
}

function ThisTable({ view }: { view: View }) {
  const { rules: text, setup } = t();
  const terms = [
    singleDealName(view) ? text.singleDeal : lengthInWords(view),
    ...houseRulesInWords(view.rules, view.players === 3),
    ...(view.clock ? [setup.clockHint(view.clock)] : []),
  ];
  return (
    <section class="rules-here">
      <h3>{text.thisTable}</h3>
      <ul>
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
    </section>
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
