package swlab.shell.ui.floats;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Plot;
import swlab.engine.playback.Position;
import swlab.engine.playback.floats.ErrorChart;
import swlab.engine.playback.floats.Errors;
import swlab.engine.playback.floats.Unit;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** The error chart. Its cursor follows the player, and pressing or dragging on it moves the player. */
final class ErrorChartView extends PictureView {
    private final Settings settings;
    private final Player player;
    private final ObservableValue<Optional<Errors>> errors;
    private Unit unit = Unit.RELATIVE;
    private @Nullable Plot plot;

    ErrorChartView(Settings settings, Player player, ObservableValue<Optional<Errors>> errors) {
        super(settings);
        this.settings = settings;
        this.player = player;
        this.errors = errors;
        setId("error-chart");
        setCursor(Cursor.HAND);
        setMinHeight(USE_PREF_SIZE);
        setDrawing(this::draw);
        Controls.whileShown(this, this::update, player.frame(), errors, settings.textScale());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    void setUnit(Unit chosen) {
        unit = chosen;
        redraw();
    }

    private void update() {
        int strips =
                errors.getValue().map(all -> new ErrorChart(all, unit).strips()).orElse(0);
        setPrefHeight(settings.em() * (9.2 + 1.2 * strips));
        setAccessibleText(errors.getValue().map(Errors::describe).orElse(""));
        redraw();
    }

    private Picture draw(double width, double height) {
        Sketch sketch = new Sketch(width, height);
        int cursor = player.frame().get().position().operation();
        plot = errors.getValue()
                .map(all -> new ErrorChart(all, unit)
                        .draw(sketch, cursor, settings.textScale().get()))
                .orElse(null);
        return sketch.finish();
    }

    private void scrub(MouseEvent event) {
        if (plot != null) {
            player.seek(Position.after(
                    Math.max(1, (int) Math.round(plot.dataX(pointOf(event).x())))));
        }
    }
}
