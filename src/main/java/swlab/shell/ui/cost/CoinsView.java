package swlab.shell.ui.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Plot;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.cost.Coins;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** The coin balance of every lane whose cost is amortized. Pressing or dragging on a chart moves the player. */
final class CoinsView extends VBox {
    private static final Messages TEXT = Messages.of(CoinsView.class);

    private final Settings settings;
    private final Player player;
    private final List<Account> accounts = new ArrayList<>();
    private @Nullable Playback shown;

    CoinsView(Settings settings, Player player) {
        this.settings = settings;
        this.player = player;
        getStyleClass().add("column");
        Controls.whileShown(this, this::update, player.frame());
        Controls.whenHidden(this, () -> {
            shown = null;
            accounts.clear();
            getChildren().clear();
        });
    }

    private void update() {
        Frame frame = player.frame().get();
        if (!frame.playback().equals(shown)) {
            shown = frame.playback();
            build(shown);
        }
        accounts.forEach(account -> account.show(frame));
    }

    private void build(Playback playback) {
        accounts.clear();
        getChildren().clear();
        for (int lane = 0; lane < playback.runs().size(); lane++) {
            Run<?> run = playback.runs().get(lane);
            Optional<Coins> coins = Coins.of(run, playback.operations());
            if (coins.isPresent()) {
                Account account = new Account(lane, coins.get());
                account.setId("coins-" + run.algorithm().id());
                account.argument.setId(account.getId() + "-argument");
                accounts.add(account);
                getChildren().addAll(Controls.text(run.title(), "strong"), account, account.argument);
            }
        }
        if (accounts.isEmpty()) {
            Label none = Controls.text(TEXT.get(playback.operations().count() == 0 ? "coins.empty" : "coins.none"));
            none.setId("coins-none");
            getChildren().add(none);
        }
    }

    private final class Account extends PictureView {
        private final int lane;
        private final Coins coins;
        private final Label argument = Controls.text("", "muted");
        private @Nullable Plot plot;

        Account(int lane, Coins coins) {
            super(settings);
            this.lane = lane;
            this.coins = coins;
            prefHeightProperty().bind(settings.textScale().multiply(104));
            setMinHeight(USE_PREF_SIZE);
            setCursor(Cursor.HAND);
            setOnMousePressed(this::scrub);
            setOnMouseDragged(this::scrub);
        }

        void show(Frame frame) {
            int done = frame.position().done();
            int balance = Coins.balance(frame.lanes().get(lane));
            argument.setText(coins.argument(done));
            setAccessibleText(coins.describe(balance));
            setDrawing((width, height) -> {
                Sketch sketch = new Sketch(width, height);
                plot = coins.draw(sketch, done, balance, settings.textScale().get());
                return sketch.finish();
            });
        }

        private void scrub(MouseEvent event) {
            if (plot != null) {
                player.seek(Position.after(
                        (int) Math.round(plot.dataX(pointOf(event).x()))));
            }
        }
    }
}
