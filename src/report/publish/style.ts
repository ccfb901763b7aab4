export const STYLE = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #1f2421; background: #fff; font: 16px/1.45 Georgia, serif; overflow-wrap: anywhere }
h1, h2, h3, h4, h5, dt, nav, summary, figure, .mark { font-family: system-ui, sans-serif }
h1 { margin-bottom: .2em; line-height: 1.15 }
h2 { margin-top: 2em; border-bottom: 2px solid }
h3 { margin: 1.8em 0 .5em; font-size: 1rem; letter-spacing: .05em; text-transform: uppercase; color: #2c5d4b }
h4, h5 { margin: 0; font-size: 1.1rem }
h5 { font-size: 1rem }
p { margin: .3em 0 }
a { color: #2c5d4b }
nav a { margin-right: 1em }
article { margin: 1.2em 0 }
article.terse { margin: .35em 0 }
article article { padding-left: 1rem; border-left: 1px solid #b9c0bc }
article.marked { padding-left: .8rem; border-left: 4px solid #a8540a }
dl { display: grid; grid-template-columns: 7.5rem 1fr; gap: .15em .8em; margin: .4em 0 }
dt { grid-column: 1; padding-top: .15em; font-size: .85rem; font-weight: 600; color: #55605a }
dd { grid-column: 2; margin: 0 }
dd ul { margin: 0; padding-left: 1.2em }
ins { display: block; background: #fdf0d9; text-decoration: none }
.note { font-size: .92rem; font-style: italic; color: #55605a }
.mark { font-size: .85rem; color: #8a4406 }
.verdict { font-size: 1.15rem; font-weight: bold }
li { margin: .2em 0 }
figure { margin: .5em 0 1em; font-size: .85rem }
figcaption::first-letter, dd::first-letter { text-transform: uppercase }
svg { width: 100%; max-width: 400px; margin-top: .3em; overflow: visible; font-size: 11px }
i.before, i.after { display: inline-block; width: .7em; height: .7em; border: 1px solid }
.before { fill: #fff; stroke: #55605a }
.after { fill: #a8540a; stroke: #a8540a }
i.after { border: calc(.35em + 1px) solid #a8540a; width: 0; height: 0 }
pre { padding: .6em; background: #f3f5f4; font-size: .8rem; white-space: pre-wrap }
@media (max-width: 30rem) { dl { display: block } dt { margin-top: .4em } }
@page { margin: 16mm }
@media print {
  ins { print-color-adjust: exact }
  body { max-width: none; margin: 0; font-size: 10.5pt }
  nav, #sources { display: none }
  h2, h3, h4, h5 { break-after: avoid }
  dd, figure, article.terse { break-inside: avoid }
  #verdict { break-before: page }
}
`;
