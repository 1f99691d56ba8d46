export * from '../../../characters/conditions/rules/conditions';
