"""The dashboard: `screens/` has one short script a page, `widgets/` the parts they share."""
