<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.inkling.Inkling</id>
  <name>Inkling</name>
  <summary>Find the word in six guesses</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Inkling is a word game that works offline. Guess the secret word, and the colour of each tile tells you whether
      its letter is in the right place, elsewhere in the word, or not in it.
    </p>
    <ul>
      <li>A daily puzzle, an archive and statistics</li>
      <li>A coach that gives hints and reviews each game, here or on another site</li>
      <li>Hangman, several boards at once, and challenges for friends</li>
      <li>A weekly table of the results in your chat, and the streak that you bring along</li>
      <li>Twelve languages, your own word lists, and lessons with clues and teams</li>
      <li>Full play with a screen reader, or in a terminal</li>
    </ul>
  </description>
  <launchable type="desktop-id">inkling.desktop</launchable>
  <provides>
    <binary>inkling</binary>
    <binary>inkling-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
