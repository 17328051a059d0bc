import { css } from "lit";

export const inboxStyles = css`
  /* Where the dashboard sets the height, a long answer scrolls rather than push the list away. */
  home-copilot-wish {
    flex: none;
    max-height: 70%;
  }
  .folders {
    gap: 6px;
    padding: 16px 16px 8px;
  }
  .folders .chip {
    padding-inline: 10px;
  }
  .card-title + .folders,
  home-copilot-wish + .folders {
    padding-top: 12px;
  }
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    container-type: inline-size;
  }
  section > h2 {
    padding: 8px 16px 0;
    font-size: inherit;
    font-weight: var(--ha-font-weight-medium, 500);
    color: var(--secondary-text-color);
  }
  section + .proposed,
  section + section,
  .state + section,
  footer {
    padding-top: 4px;
    border-top: 1px solid var(--divider-color);
  }
  footer {
    padding: 4px;
  }
  @container (min-width: 960px) {
    .sections:has(section + .proposed) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
    }
    section + .proposed {
      padding-top: 0;
      border-top: 0;
      border-inline-start: 1px solid var(--divider-color);
    }
  }
  .kind {
    margin-inline-end: 4px;
    padding: 1px 8px;
    border-radius: 10px;
    color: var(--primary-text-color);
    background: color-mix(in srgb, var(--primary-color) 22%, transparent);
  }
  .kind.saving {
    background: color-mix(in srgb, var(--success-color) 22%, transparent);
  }
  .actions {
    gap: 4px;
  }
  pre {
    max-height: 280px;
    margin: 0;
    padding: 12px;
    overflow: auto;
    border-radius: 8px;
    font: 12px/1.5 var(--ha-font-family-code, monospace);
    background: var(--copilot-tint);
    user-select: all;
  }
`;
