package swlab.shell.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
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
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** One message at a time, floating above the page. It never takes the focus. */
final class Notices extends HBox {
    private static final double SECONDS_SHOWN = 7;

    private final PauseTransition expiry = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));
    private Subscription following = Subscription.EMPTY;
    private boolean complaining;

    Notices() {
        setId("notice");
        setMaxHeight(USE_PREF_SIZE);
        moveToBottom();
        expiry.setOnFinished(event -> dismiss());
        dismiss();
    }

    void show(String message, boolean complaint, App.Offer... offers) {
        complaining = complaint;
        getStyleClass().setAll("row", "notice", complaint ? "complaint" : "news");
        Label text = Controls.growing(Controls.text(message));
        text.setId("notice-text");
        text.setMaxWidth(Double.MAX_VALUE);
        // A narrow notice has its buttons below the text.
        Pane body = StackPane.getAlignment(this) == Pos.BOTTOM_RIGHT ? Controls.column(text) : Controls.row(text);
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

    void moveToTop() {
        follow(null);
        place(Pos.TOP_CENTER, Insets.EMPTY);
    }

    void moveToBottom() {
        follow(null);
        place(Pos.BOTTOM_CENTER, Insets.EMPTY);
    }

    /** Narrow, in the lower right corner of a part of the window. */
    void moveToCornerOf(Region area) {
        follow(area);
        Bounds bounds = area.localToScene(area.getLayoutBounds());
        place(
                Pos.BOTTOM_RIGHT,
                new Insets(
                        0,
                        Math.max(0, getScene().getWidth() - bounds.getMaxX()),
                        Math.max(0, getScene().getHeight() - bounds.getMaxY()),
                        0));
    }

    /** A progress bar that appears under the area shrinks it, and its Cancel must stay in reach. */
    private void follow(@Nullable Region area) {
        following.unsubscribe();
        following = area == null
                ? Subscription.EMPTY
                : area.heightProperty()
                        .subscribe((old, now) -> Platform.runLater(() -> {
                            if (isVisible()
                                    && area.getScene() != null
                                    && StackPane.getAlignment(this) == Pos.BOTTOM_RIGHT) {
                                moveToCornerOf(area);
                            }
                        }));
    }

    private void place(Pos position, Insets margin) {
        StackPane.setAlignment(this, position);
        StackPane.setMargin(this, margin);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("top"), position == Pos.TOP_CENTER);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("corner"), position == Pos.BOTTOM_RIGHT);
    }

    void dismiss() {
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
