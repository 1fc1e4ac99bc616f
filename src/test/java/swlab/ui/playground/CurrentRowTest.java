package swlab.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.playback.Position;
import swlab.ui.Driver;
import swlab.ui.player.Workspace;

/** A list that follows the player shows its current row whole, also when it is first opened in the middle of a run. */
class CurrentRowTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {2, 57, 200})
    void isInViewInTheTableAndTheLedger(int first) {
        try (Driver app = Driver.open(home)) {
            Workspace workspace =
                    app.scenario("algorithms running\ngenerate prices 200").workspace();
            for (List<String> clicks : List.of(List.of("#panel-table"), List.of("#panel-error", "#detail-bits"))) {
                app.run(() -> workspace.player().seek(Position.after(first)));
                clicks.forEach(app::click);
                for (int operation : List.of(first, 1, 120, 199, 200)) {
                    app.run(() -> workspace.player().seek(Position.after(operation)));
                    assertThat(app.get(() -> rowsInView(app)))
                            .as("%s at operation %d", clicks, operation)
                            .isEqualTo(1);
                }
            }
        }
    }

    private static long rowsInView(Driver app) {
        Node rows = app.lookup("#side-panel .virtual-flow .clipped-container").query();
        Bounds view = rows.localToScene(rows.getLayoutBounds());
        return rows.lookupAll(".indexed-cell").stream()
                .filter(row -> row.isVisible() && ((IndexedCell<?>) row).isSelected())
                .map(row -> row.localToScene(row.getLayoutBounds()))
                .filter(row -> row.getMinY() > view.getMinY() - 1 && row.getMaxY() < view.getMaxY() + 1)
                .count();
    }
}
