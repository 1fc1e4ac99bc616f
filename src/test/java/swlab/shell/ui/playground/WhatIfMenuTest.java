package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class WhatIfMenuTest {
    @Test
    void aMistakeRunsOnTheUsersValuesAndOffersOthersIfThoseHideIt(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms deque\naggregation max\nwindow 3\npush 1 2 3 4 5");
            Workspace workspace = app.workspace();
            app.choose("#algorithm", "What if…", "The front never expires");
            assertThat(app.get(() -> workspace.scenario().algorithms())).containsExactly("deque:no-expiry", "deque");
            assertThat(app.notice()).contains("goes unnoticed");

            app.click("Show values that catch it");
            app.choose("#algorithm", "What if…", "The front expires one step late")
                    .click("Go to where it fails");
            assertThat(app.get(() -> workspace.player().position())).isEqualTo(Position.after(5));
            assertThat(app.text("#caption")).contains("first wrong result");

            String faulty =
                    app.get(() -> workspace.playback().runs().get(0).algorithm().title());
            app.choose("#algorithm", faulty);
            assertThat(app.get(() -> workspace.scenario().algorithms())).noneMatch(id -> id.contains(":"));
            app.assertNoFault();
        }
    }
}
