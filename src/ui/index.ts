// What the layers after this one may use.

export { AddField } from './add-field';
export { Button, IconButton, Pressable } from './button';
export { CardFace } from './card-face';
export { Choice, ChoiceGroup } from './choice';
export { classes } from './classes';
export { copyText } from './clipboard';
export { isInstalled, isIos } from './device';
export { Dice, DieFace } from './dice';
export { guardDoubleTaps } from './double-tap';
export { EditSheet } from './edit-sheet';
export { EmptyState } from './empty-state';
export type { Feature, Loader, Route, ScreenProps, SlotName } from './feature';
export { canShareFiles, datedFileName, pickFile, saveOrShareFile } from './files';
export { GameTags, GameText, termFinder } from './game-text';
export { Icon, IconPath, loadIcons } from './icon';
export { InPlay } from './in-play';
export { Input } from './input';
export { Lazy, preload } from './lazy';
export { LinesField } from './lines-field';
export { linkOn } from './link-on';
export { LinkPicker } from './link-picker';
export { LinkRow } from './link-row';
export { linkTargets } from './link-targets';
export { type Box, boxAround, type Camera } from './map/camera';
export { ARROWS } from './map/gestures';
export { FLOOR, INK, type LegendEntry, MapPage, SERIF } from './map/map-page';
export { MapNames } from './map/names';
export { PlayersScreen } from './map/players-screen';
export { type MapEdition, MapPrintScreen } from './map/print-screen';
export { PrintedKey } from './map/printed-key';
export { useCamera, Viewport, ZoomButtons } from './map/viewport';
export { MealChoice } from './meal-choice';
export { menuSheet } from './menu';
export { MenuRow } from './menu-row';
export { MissingRecord } from './missing-record';
export { MonsterBehaviourFields, MonsterCombatFields } from './monster-form';
export { MoveSheet, MoveSheetContext, type MoveSheetProps } from './move-sheet';
export { MoveText } from './move-text';
export {
  address,
  arrivedAfresh,
  blockBack,
  go,
  history,
  openedByTap,
  type Param,
  param,
  type SheetHandle,
  sheet,
  sheetOpenedHere,
} from './navigation';
export { NoteField, NoteInput } from './note-field';
export { LinkedName, Mentions, NoteText, type NoteTextProps, noteRenderer } from './note-text';
export { OfferButtons } from './offer-buttons';
export { pendingBackup, previewBackup } from './pending-backup';
export { PictureButtons, PictureField } from './picture/field';
export { holdPicture } from './picture/source';
export { PictureLayer, PictureView } from './picture/view';
export { placeAt, places, rememberPlace } from './places';
export { PORTRAIT_VIEW_BOX, Portrait } from './portrait';
export { PrintButton, PrintedPage, PrintOnly } from './print';
export { PromptCard } from './prompt-card';
export { ResultEditor } from './result-editor';
export { ResultTree } from './result-tree';
export { isolateRightToLeft } from './right-to-left';
export { isPlayer, role } from './role';
export { RollButtons } from './roll-buttons';
export { Row } from './row';
export { Screen } from './screen';
export { type SessionEnd, SessionEndContext } from './session-end';
export { Sheet } from './sheet';
export { openSheets, ShellContext, type ShellServices } from './shell-context';
export { shopMarket } from './shop-market';
export { DISPLAY_CALLS, ShownContext, ShowToTableRow, showToTable, useShown } from './shown';
export { Slot } from './slot';
export { StatBlock } from './stat-block';
export { Stepper } from './stepper';
export { tableNews } from './table-news';
export { TablePicker } from './table-picker';
export { TextField } from './text-field';
export { Toggle } from './toggle';
export { rollWanted, traySheet } from './tray';
export { useDraft } from './use-draft';
export { useJournal } from './use-journal';
export { isWide } from './wide';
