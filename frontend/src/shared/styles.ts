import { css } from "lit";

const base = css`
  :host {
    display: block;
    min-width: 0;
    line-height: 1.5;
    color: var(--primary-text-color);
    --copilot-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --copilot-accent-text: var(--ha-color-on-primary-normal, var(--primary-color));
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 1px;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  ul,
  ol {
    list-style: none;
  }
  h3,
  .heading {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: var(--ha-font-weight-medium, 500);
    line-height: 1.4;
  }
  h4 {
    margin-bottom: 8px;
    font-size: var(--ha-font-size-s, 12px);
    font-weight: var(--ha-font-weight-medium, 500);
    color: var(--secondary-text-color);
  }
  /* A page that shows no card of Home Assistant's own may not have loaded this element. */
  ha-card:not(:defined) {
    background: var(--ha-card-background, var(--card-background-color));
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
  }
  ha-card {
    display: block;
  }
  .card-title {
    padding: 16px 16px 4px;
    font-size: var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));
    font-weight: var(--ha-font-weight-normal, 400);
    line-height: 1.35;
    color: var(--ha-card-header-color, var(--primary-text-color));
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s, 12px);
  }
  .padded {
    padding: 16px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .divided > * + * {
    border-top: 1px solid var(--divider-color);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

const controls = css`
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }
  ha-icon.icon {
    display: flex;
    --mdc-icon-size: 100%;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    color: var(--badge-color, var(--primary-color));
    background: color-mix(in srgb, currentColor 16%, transparent);
  }
  .badge.warning {
    --badge-color: var(--warning-color);
  }
  .badge.success {
    --badge-color: var(--success-color);
  }
  .badge.error {
    --badge-color: var(--error-color);
  }
  .badge.quiet {
    --badge-color: var(--secondary-text-color);
  }
  summary {
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > .icon:last-child {
    color: var(--secondary-text-color);
    transition: rotate 0.15s;
  }
  [open] > summary > .icon:last-child {
    rotate: 180deg;
  }
  .fold > summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 32px;
    color: var(--secondary-text-color);
  }
  .fold > summary > .icon {
    width: 20px;
  }
  blockquote {
    margin: 4px 0 0;
    padding-inline-start: 12px;
    border-inline-start: 3px solid var(--divider-color);
    color: var(--secondary-text-color);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  button {
    padding: 0;
    border: 0;
    font: inherit;
    color: inherit;
    text-align: start;
    background: none;
    cursor: pointer;
  }
  :disabled {
    opacity: 0.5;
    cursor: default;
  }
  .button,
  .chip,
  .icon-button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    border-radius: 20px;
    font-weight: var(--ha-font-weight-medium, 500);
    text-decoration: none;
  }
  :is(.button, .chip, .icon-button):hover:not(:disabled) {
    background-image: linear-gradient(var(--copilot-tint), var(--copilot-tint));
  }
  .button {
    flex: none;
    max-width: 100%;
    min-height: 40px;
    padding: 0 12px;
    color: var(--copilot-accent-text);
  }
  :is(.button, .chip) .icon {
    width: 18px;
    height: 18px;
  }
  .button:not(.plain) {
    padding: 0 16px;
  }
  .button.filled,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    color: var(--copilot-accent-text);
    background-color: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
  }
  .button.accent {
    color: var(--ha-color-on-primary-loud, #fff);
    background-color: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
  }
  .button.danger {
    color: var(--ha-color-on-danger-loud, #fff);
    background-color: var(--ha-color-fill-danger-loud-resting, var(--error-color));
  }
  .icon-button {
    flex: none;
    width: 40px;
    height: 40px;
    color: var(--secondary-text-color);
  }
  .chip {
    min-height: 32px;
    padding: 4px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    font-weight: inherit;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .field {
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 10px;
    font: inherit;
    color: inherit;
    background: var(--card-background-color);
  }
  select.field {
    padding-inline-end: 32px;
    text-overflow: ellipsis;
    appearance: none;
    /* The small triangle of Home Assistant's own lists, in the theme's colour. */
    background-image: conic-gradient(
      from -45deg at 50% 100%,
      var(--secondary-text-color) 90deg,
      transparent 0
    );
    background-position: right 12px center;
    background-size: 10px 5px;
    background-repeat: no-repeat;
  }
  .field:focus-visible {
    outline-offset: -1px;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  input {
    accent-color: var(--primary-color);
  }
`;

const states = css`
  .state {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 32px 24px;
    text-align: center;
    --badge-color: var(--secondary-text-color);
  }
  .state .badge {
    width: 56px;
    height: 56px;
  }
  .state p {
    max-width: 440px;
  }
  .skeleton {
    display: grid;
    gap: 12px;
    padding: 24px 16px;
    animation: pulse 1s ease-in-out infinite alternate;
  }
  .skeleton span {
    height: 20px;
    border-radius: 6px;
    background: var(--copilot-tint);
  }
  .skeleton :last-child {
    width: 60%;
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  .spinner {
    flex: none;
    width: 18px;
    height: 18px;
    border: 2px solid var(--copilot-tint);
    border-top-color: var(--primary-color);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .meter {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--copilot-tint);
  }
  .meter > span {
    display: block;
    height: 100%;
    background: var(--primary-color);
    transition: width 0.3s;
  }
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 12px;
    border-radius: 8px;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--notice-color) 12%, transparent);
    --notice-color: var(--info-color);
  }
  .notice.warning {
    --notice-color: var(--warning-color);
  }
  .notice.error {
    --notice-color: var(--error-color);
  }
  .notice > .icon {
    width: 20px;
    height: 1.5em;
    color: var(--notice-color);
  }
`;

export const sharedStyles = [base, controls, states];
