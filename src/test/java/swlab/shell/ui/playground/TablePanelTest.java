package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.shell.ui.Driver;

@Tag("window")
class TablePanelTest {
    @Test
    void aLongResultLateInTheRunIsShownWhole(@TempDir Path home) {
        try (Driver app = Driver.open(home, 1900, 1000)) {
            app.scenario("algorithms running\nwindow 2\npush 1..40 0.1 0.2").keys(KeyCode.END);
            app.click("#panel-table").settle();
            List<String> cells = app.get(() -> app.lookup("#table .table-cell").queryAllAs(Labeled.class).stream()
                    .filter(cell -> cell.getText() != null)
                    .map(Labeled::getText)
                    .toList());
            assertThat(cells).anyMatch(text -> text.length() > 24).noneMatch(text -> text.contains("…"));
        }
    }
}
