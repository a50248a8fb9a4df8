// Whatever no policy permits is denied.

// Everyone may track an order.
permit (principal, action == Action::"track_order", resource);

// Refunds are for one member of staff.
permit (principal, action == Action::"process_refund", resource)
when { principal == User::"alice" };
