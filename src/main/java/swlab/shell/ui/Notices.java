package swlab.shell.ui;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;

/** One message at a time, floating at the foot of the window or of a part of it. It never takes the focus. */
final class Notices extends HBox {
    private static final double SECONDS_SHOWN = 7;
    private static final double WIDEST_EMS = 48;

    /** Narrower than this, a notice has its buttons below its text. */
    private static final double NARROW_EMS = 36;

    /** At the foot of the window, a notice stays above a bar of controls this high. */
    private static final double BAR_EMS = 4;

    final PauseTransition expiry = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));
    private final Settings settings;
    private final Supplier<Optional<Region>> area;
    private Subscription following = Subscription.EMPTY;
    private boolean complaining;

    /** The area is asked for at each message. */
    Notices(Settings settings, Supplier<Optional<Region>> area) {
        this.settings = settings;
        this.area = area;
        setId("notice");
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        expiry.setOnFinished(event -> dismiss());
        dismiss();
    }

    void show(String message, boolean complaint, App.Offer... offers) {
        complaining = complaint;
        place();
        getStyleClass().setAll("row", "notice", complaint ? "complaint" : "news");
        Label text = Controls.growing(Controls.text(message));
        text.setId("notice-text");
        text.setMaxWidth(Double.MAX_VALUE);
        Pane body = getMaxWidth() < NARROW_EMS * settings.em() ? Controls.column(text) : Controls.row(text);
        getChildren().setAll(new FontIcon(complaint ? Feather.ALERT_TRIANGLE : Feather.INFO), Controls.growing(body));
        for (App.Offer offer : offers) {
            body.getChildren().add(Controls.button("notice-offer", offer.label(), () -> {
                dismiss();
                offer.action().run();
            }));
        }
        getChildren()
                .add(Controls.styled(
                        Controls.iconButton(
                                "notice-close",
                                Feather.X,
                                Messages.of(Notices.class).get("close"),
                                this::dismiss),
                        "flat"));
        setVisible(true);
        text.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
        expiry.stop();
        if (!complaint) {
            expiry.playFromStart();
        }
    }

    /** News that stays until it is answered or closed. */
    void ask(String message, App.Offer offer) {
        show(message, false, offer);
        expiry.stop();
    }

    private void place() {
        following.unsubscribe();
        following = Subscription.EMPTY;
        double em = settings.em();
        Region part = area.get()
                .filter(each -> each.getScene() != null && each.getWidth() > 0)
                .orElse(null);
        if (part == null || getScene() == null) {
            setMaxWidth(WIDEST_EMS * em);
            StackPane.setMargin(this, new Insets(0, 0, BAR_EMS * em, 0));
            return;
        }
        Bounds bounds = part.localToScene(part.getLayoutBounds());
        double gap = em / 2;
        setMaxWidth(Math.min(WIDEST_EMS * em, bounds.getWidth() - 2 * gap));
        StackPane.setMargin(
                this,
                new Insets(
                        0,
                        Math.max(0, getScene().getWidth() - bounds.getMaxX()),
                        Math.max(0, getScene().getHeight() - bounds.getMaxY()) + gap,
                        bounds.getMinX()));
        // A progress bar that appears under the area shrinks it, and its Cancel must stay in reach.
        following = part.layoutBoundsProperty()
                .subscribe((old, now) -> Platform.runLater(() -> {
                    if (isVisible()) {
                        place();
                    }
                }));
    }

    void dismiss() {
        following.unsubscribe();
        following = Subscription.EMPTY;
        expiry.stop();
        setVisible(false);
    }

    boolean isComplaining() {
        return complaining && isVisible();
    }

    /** The user has moved on to something else, so a complaint about the last thing is out of date. */
    void dismissComplaint() {
        if (complaining) {
            dismiss();
        }
    }
}
