customElements.define("riposta-search", class extends HTMLElement {});
