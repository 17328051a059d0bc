import { css } from "lit";

/** For the list of things and for one of them. */
export const thingStyles = css`
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  p > a,
  .bars a {
    color: var(--copilot-accent-text);
  }
  .question {
    gap: 8px 12px;
    padding: 12px 16px 16px;
  }
  .question > .grow {
    flex-basis: 220px;
  }
  .question > .wrap {
    margin-inline-start: auto;
  }
`;
