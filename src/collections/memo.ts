/** Returns a getter for state that is made on first use, and lives as long as its owner. */
export function perOwner<Owner extends object, State>(
  create: (owner: Owner) => State,
): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>();
  return (owner) => {
    let state = states.get(owner);
    if (state === undefined) states.set(owner, (state = create(owner)));
    return state;
  };
}
