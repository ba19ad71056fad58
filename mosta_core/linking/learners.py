"""The paper's four learners."""

from typing import Any

from mosta_core.errors import MostaError

LEARNERS = ("naive-bayes", "adaboost", "xgboost", "forest")
SHIPPED_LEARNER = "forest"


def learner(name: str, seed: int) -> Any:
    """A new classifier with scikit-learn's interface."""
    from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
    from sklearn.naive_bayes import GaussianNB

    if name == "xgboost":
        try:
            from xgboost import XGBClassifier
        except ImportError:
            raise MostaError("XGBoost is not installed: pip install 'mosta[xgboost]'") from None
        return XGBClassifier(random_state=seed)
    return {
        "naive-bayes": GaussianNB(),
        "adaboost": AdaBoostClassifier(random_state=seed),
        "forest": RandomForestClassifier(50, min_samples_leaf=2, random_state=seed),
    }[name]
