import { css } from "lit";

export const cardStyles = css`
  :host {
    --copilot-learned: var(--primary-color);
    --copilot-inferred: var(--accent-color);
    --copilot-explicit: var(--secondary-text-color);
    --copilot-resting: color-mix(in srgb, var(--state-icon-color) 78%, var(--primary-text-color));
    --copilot-glow: var(--state-active-color);
    --copilot-room: color-mix(in srgb, var(--primary-text-color) 4%, var(--card-background-color));
  }
  ha-card {
    container-type: inline-size;
  }
  .frame,
  .body,
  .stage {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 4px;
    padding-block: 12px 0;
    padding-inline: 12px 8px;
  }
  .search {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--secondary-text-color);
  }
  .search .icon {
    position: absolute;
    inset-inline-start: 10px;
    width: 20px;
  }
  .search input {
    width: 100%;
    padding-inline-start: 38px;
    color: var(--primary-text-color);
  }
  .filter-toggle.set {
    color: var(--copilot-accent-text);
    background-color: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
  }
  .filters {
    flex-basis: 100%;
    order: 1;
    padding-inline-end: 4px;
  }
  .folded {
    display: none;
  }
  .notice {
    margin: 12px 12px 0;
  }
  .stage {
    position: relative;
  }
  .stage > :first-child {
    flex: 1 1 auto;
    height: 440px;
    min-height: 0;
  }
  .with-details .stage {
    min-height: 45%;
  }
  .with-details .stage > :first-child {
    height: 320px;
  }
  home-copilot-graph-list {
    margin-top: 12px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  home-copilot-graph-details {
    flex: 0 1 auto;
    height: 340px;
    border-top: 1px solid var(--divider-color);
  }
  .back {
    position: absolute;
    top: 4px;
    inset-inline-start: 4px;
    border-radius: 50%;
    background: var(--card-background-color);
  }
  footer.wrap {
    gap: 0 12px;
    padding-block: 0 4px;
    padding-inline: 16px 8px;
  }
  .summary {
    min-width: 130px;
    padding-block: 4px;
  }
  .zoom {
    display: flex;
  }
  .zoom .icon {
    width: 20px;
  }
  @container (max-width: 599px) {
    footer.wrap {
      gap: 0;
    }
    /* Screen readers still hear what a search found. */
    .summary {
      height: 0;
      min-width: 0;
      padding: 0;
      overflow: hidden;
    }
    @media (pointer: coarse) {
      .zoom > :not(:last-child) {
        display: none;
      }
    }
  }
  @container (max-width: 719px) {
    .with-details footer {
      display: none;
    }
  }
  @container (min-width: 720px) {
    .body {
      flex-direction: row;
      height: 500px;
    }
    .stage > :first-child,
    .with-details .stage > :first-child {
      height: 0;
    }
    home-copilot-graph-details {
      flex: 0 0 340px;
      height: auto;
      margin-block: 12px;
      margin-inline: 0 12px;
      border: 1px solid var(--divider-color);
      border-radius: 12px;
    }
    .summary {
      text-align: end;
    }
  }
  @container (min-width: 900px) {
    .filter-toggle {
      display: none;
    }
    .filters {
      display: flex;
      flex: 2.2;
      flex-wrap: nowrap;
      order: 0;
      padding-inline: 4px 0;
    }
  }
`;
