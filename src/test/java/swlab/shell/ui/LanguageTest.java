package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.lane.Listing;
import swlab.shell.ui.kit.Settings;

@Tag("window")
class LanguageTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({",,de-AT,de", ",,fr-FR,en", ",en,de-DE,en", ",de,en-US,de", "en,de,de-DE,en", "de,en,en-US,de"})
    void theCommandLineWinsOverTheLastChoiceAndThatOverTheSystem(
            String asked, String stored, String system, String expected) {
        if (stored != null) {
            new Settings(home, null, Locale.ENGLISH).remember("language", stored);
        }
        Settings settings =
                new Settings(home, asked == null ? null : Locale.forLanguageTag(asked), Locale.forLanguageTag(system));
        assertThat(settings.language().get().getLanguage()).isEqualTo(expected);
    }

    @Test
    void anExampleChangesItsTitleWithTheLanguageUntilItIsEdited() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().language().set(Locale.GERMAN));
            assertThat(app.workspace().scenario().title()).isEqualTo("Der Ablauf mit 1..10");
            app.click("#random").run(() -> app.shell().settings().language().set(Locale.ENGLISH));
            assertThat(app.workspace().scenario().title()).isEqualTo("Der Ablauf mit 1..10");
        }
    }

    @Test
    void pseudocodeCommentsFollowTheLanguage() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().language().set(Locale.GERMAN));
            var track = app.scenario("algorithms daba-lite\npush 1")
                    .workspace()
                    .playback()
                    .runs()
                    .get(0);
            assertThat(track.listing(Listing.PSEUDOCODE).lines()).contains("  if L == B:  # Flip beginnen");
        }
    }
}
