# Written by a language model. No native speaker has reviewed it.

language =
    .name = Tiếng Việt

card =
    .site = Koi Scratch
    .hint = Cào tại đây
    .foil-label = Lớp phủ. Dùng phím mũi tên để cào, hoặc nhấn Enter để mở.
    .reveal = Mở ngay
    .revealed = Đã mở: { $prize }
    .again = Cào lại
    .sound = Âm thanh
    .to = Gửi { $name }
    .from = Từ { $name }
    .copy = Sao chép
    .copied = Đã sao chép
    .open-link = Mở { $host }
    .kind-word = Đàn cá vẫn chúc bạn may mắn.
    .feed-hint = Chạm vào mặt nước để cho cá ăn
    .more = Xem thêm
    .locked-by-host = Đang khóa cho đến khi trang này mở
    .sample-note = Đây chỉ là thẻ mẫu. Bạn đang chờ một tấm thẻ? Liên kết đã bị cắt, hãy nhờ người gửi gửi lại.
    .sample-message = Hãy gửi ai đó một bất ngờ như thế này.
    .save-picture = Lưu ảnh
    .left-out = Ảnh riêng của thẻ không có trong này: ảnh chưa tải xong, hoặc trang gốc không cho sao chép.
    .picture-loading = Đang tải ảnh…
    .close = Đóng
    .make = Tự tạo thẻ
    .unreadable = Không mở được thẻ này
    .ask-again = Hãy nhờ người gửi gửi lại liên kết hoặc ảnh QR.
    .pick-for-me = Chọn giúp tôi
    .opens-on = Mở vào { $date }
    .ended-on = Thẻ này đã kết thúc vào { $date }
    .last-day = Có giá trị đến { $date }
    .ended = Hết hạn

ticket =
    .match-rule = Ba hình giống nhau là trúng
    .sum-rule = Cá chép trúng số tiền ghi kèm.
        Cá vàng được gấp đôi.
    .pick-rule = Chỉ cào một ô.
        Ô đó là của bạn.
    .prize = Giải thưởng
    .so-far = Đã trúng
    .open-count = Đã mở { $open }/{ $all }
    .three-alike = Ba hình giống nhau! Cào nốt nhé.
    .matched = Ba hình giống nhau. Trúng rồi!
    .no-match = Lần này chưa khớp
    .added-up = Tổng cộng bạn được
    .no-koi = Lần này chưa trúng
    .picked = Bạn đã chọn
    .sealed = Ô { $number }, chưa mở
    .opened = Ô { $number }: { $face }
    .winning = { $face }, trúng
    .adding = { $face }, trúng { $amount }
    .chosen = { $face }, bạn đã chọn
    .passed = { $face }, không chọn
    .koi = Cá chép
    .coin = Đồng xu
    .lotus = Hoa sen
    .moon = Trăng
    .fan = Quạt
    .blossom = Hoa mai
    .golden-koi = Cá chép vàng
    .scratch-all = Cào tất cả các ô
    .scratch-one = Bạn chọn ô nào?

thanks =
    .thank = Cảm ơn
    .heading = Trả lời { $name }
    .reply = Cảm ơn { $name }! Tấm thẻ thật tuyệt.
    .your-words = Lời của bạn
    .share = Chia sẻ
    .copy-words = Sao chép lời
    .copied = Đã sao chép. Hãy dán vào cuộc trò chuyện với { $name }.
    .not-copied = Trình duyệt này không cho sao chép. Hãy nhấn giữ dòng chữ để sao chép.
    .long-press = Nhấn giữ ảnh để gửi hoặc lưu.
    .show-prize = Hiện món quà trong ảnh
    .show-amount = Hiện số tiền trong ảnh
    .show-line = Hiện “{ $line }”
    .picture = Ảnh của tấm thẻ

card-error =
    .cut = Liên kết đã bị cắt trên đường gửi, như một số ứng dụng nhắn tin vẫn làm.
    .damaged = Liên kết bị hỏng: một phần đã bị thay đổi.
    .fields-in-query = Các trường của thẻ đặt sau “#”, không phải sau “?”, ví dụ index.html#prize=Tea.
    .oversized = Liên kết quá lớn: tối đa 64 KB, hoặc 256 KB khi giải nén.
    .oversized-address = Địa chỉ trong “{ $field }” quá dài: tối đa 64 KB.
    .newer-version = Liên kết được tạo từ phiên bản mới hơn của trang này. Hãy thử tải lại.
    .too-many-koi = Một hồ chứa tối đa 500 con cá.
    .too-long = “{ $field }” quá dài: tối đa { $limit } ký tự.
    .bad-value = “{ $field }” không hợp lệ. Giá trị được nhận: { $values }
    .picture-failed = Không tải được một ảnh.
    .picture-too-large = Một ảnh vượt quá giới hạn 64 megapixel.
    .no-amount-to-add-up = Vé cộng dồn cần một số tiền rõ ràng trong “prize”, ví dụ ¥88.
    .choice-count = Vé để chọn cần từ hai đến chín “choices”, mỗi dòng một mục. Vé này có { $count }.
    .whole-group = Liên kết này chứa thẻ của cả nhóm. Hãy dùng liên kết riêng của một người.
    .ends-before-opening = “ends” đến trước “opens”.

card-file =
    .explanation = Tệp này là một thẻ cào và không chạy được trong bản xem trước. Hãy mở bằng trình duyệt trên máy tính, hoặc xin người gửi liên kết.

theme =
    .new-year = Tết
    .new-year-title = Chúc Mừng Năm Mới
    .new-year-greeting = Vạn sự như ý
    .new-year-greetings = An khang thịnh vượng
        Vạn sự như ý
        Sức khỏe dồi dào
    .mid-autumn = Trung thu
    .mid-autumn-title = Trung Thu Vui Vẻ
    .mid-autumn-greeting = Cùng ngắm một vầng trăng
    .mid-autumn-greetings = Trung thu đoàn viên
        Cùng ngắm một vầng trăng
        Chúc cả nhà ấm áp, sum vầy
    .winter = Mùa đông
    .winter-title = Mùa Lễ An Lành
    .winter-greeting = Chúc mùa đông ấm áp
    .winter-greetings = Chúc mùa đông ấm áp
        Giáng sinh an lành
        Hẹn sớm gặp lại
    .birthday = Sinh nhật
    .birthday-title = Chúc Mừng Sinh Nhật
    .birthday-greeting = Tuổi mới thật vui
    .birthday-greetings = Tuổi mới thật vui
        Hãy ước một điều đi!
        Sống lâu trăm tuổi
    .rain = Mưa
    .rain-title = Nhớ Đến Bạn
    .rain-greeting = Sau cơn mưa trời lại sáng
    .rain-greetings = Sau cơn mưa trời lại sáng
        Mau khỏe nhé
        Cần gì cứ gọi nhé
    .plain = Đơn giản
    .plain-title = Một Bất Ngờ Nhỏ
    .plain-greeting = Chúc may mắn
    .plain-greetings = Một chút tấm lòng
        Cảm ơn vì tất cả
        Bạn xứng đáng mà

group =
    .and-more = Và { $count } người nữa
    .tap-yours = Chạm vào bao lì xì có tên bạn
    .for-someone-else = Mở bao của bạn, hoặc mở giúp người khác
    .find = Tìm tên bạn
    .seal = 福
    .not-me = Không phải { $name }?
    .envelopes = Tất cả bao
    .results = Ai được gì
    .luckiest = May mắn nhất
    .no-prize = Không trúng

front =
    .about = Thẻ cào với hồ cá chép sống động bên dưới. Miễn phí, không cần tài khoản.
    .make = Tạo thẻ
    .make-detail = Gửi bằng liên kết
    .group = Gửi cả nhóm
    .group-detail = Lì xì, bốc thăm
    .embed = Nhúng thẻ
    .embed-detail = Vào trang của bạn
    .playground = Thử nghiệm
    .playground-detail = Cách vẽ

maker-collect-note =
    .from-named = Đưa thẻ này cho { $sender } để nhận.
    .from-sender = Đưa thẻ này cho người gửi để nhận.

maker-invitation =
    .invitation = Có một thẻ cào cho bạn:
    .named-invitation = { $name } ơi, có một thẻ cào này:
    .group-invitation = Mỗi người một bao lì xì. Chạm vào tên mình nhé:

maker-poster =
    .scan = Quét mã để cào
    .hold = Nhấn giữ hoặc quét mã
    .number = Số { $number }
