// The slow modelling that any match needs. The page has it done in a worker; Node and the gallery do it in place.
export { arenaMeshes } from '../arena/land.ts';
export { fighterMeshes, propMeshes, weaponMesh } from '../models/registry.ts';
