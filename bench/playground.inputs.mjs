const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const houseRule = (name, amount) =>
  `ruleset: ${name}\nextends: axiom\nactions:\n  long_rest:\n    values:\n      amount: ${amount}\n`;

export const remedy = (index, pool = 'health') => `  remedy_${index}:
    roles: [healer, patient]
    takes: ${1 + (index % 9)} minutes
    requires:
      hurt: patient.${pool}.missing > ${index % 40}
    do:
      heal: raise patient.${pool} by 1d${2 + (index % 7)}
`;

/** Each day everyone is hurt and rests, and the first of them may be treated instead. */
function scenario({ characters = 2, days = 7, treatment = 'medicine' }) {
  return `scenario: A campaign
rules: axiom
characters:
${times(characters, (index) => `  hero_${index}: { body: ${2 + (index % 3)}, fortitude: 1, health: 9 }\n`).join('')}play: |
  choose
    ${treatment}(hero_1, hero_0)
    short_rest(hero_0)
  end
  repeat ${days} times
    damage(everyone, 2d6)
    long_rest(everyone)
    wait until next day
  end
measure:
  health: hero_0.health
goal: most health
`;
}

/** Sets of files, each about ten times the usual size in one way. */
export function largeInputs() {
  const rule = houseRule('gentle', 'base + 1');
  return {
    'A usual week': { 'rule.yaml': rule, 'play.yaml': scenario({}) },
    '500 actions': {
      'rule.yaml': rule + times(500, remedy).join(''),
      'play.yaml': scenario({ treatment: 'remedy_3' }),
    },
    '30 characters': { 'rule.yaml': rule, 'play.yaml': scenario({ characters: 30 }) },
    'A year of play': { 'rule.yaml': rule, 'play.yaml': scenario({ days: 360 }) },
    '20 house rules': {
      ...Object.fromEntries(
        times(20, (index) => [`rule-${index}.yaml`, houseRule(`rule-${index}`, `base + ${index % 2}`)]),
      ),
      'play.yaml': scenario({}),
    },
  };
}
