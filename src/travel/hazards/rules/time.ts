export * from '../../../characters/conditions/rules/time';
